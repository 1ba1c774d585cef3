"""An arm: the lost episodes, run afresh with some edits undone. Its cassettes lie where git does not see them."""

from collections.abc import Generator, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from itertools import groupby

from agentbench.blame.losses import Loss
from agentbench.blame.rewriting import Rewriter
from agentbench.blame.undoing import Undo
from agentbench.calls.player import Player
from agentbench.calls.session import Session
from agentbench.cassettes.location import Location
from agentbench.runner.episode import Outcome, run_episode
from agentbench.runner.executor import Ahead
from agentbench.suites.suite import Episode


@dataclass
class ArmEpisode(Episode):
    arm: str = ""
    rewriter: Rewriter = field(default_factory=lambda: Rewriter([]))

    @property
    def location(self) -> Location:
        """Arms share no call with each other or with the suite. Within one, variants do."""
        usual = super().location
        return replace(usual, root=usual.work_folder / "_blame" / self.arm)

    def player(self, session: Session) -> Player:
        player = Player(self.location, session, None, self.suite.match)
        player.rewrite = self.rewriter
        return player


def episodes_of(arm: str, undos: Mapping[Loss, list[Undo]]) -> dict[Loss, ArmEpisode]:
    return {loss: ArmEpisode(**vars(loss.episode), arm=arm, rewriter=Rewriter(own)) for loss, own in undos.items()}


def run_arm(episodes: Mapping[Loss, ArmEpisode], usual: Session) -> Generator[tuple[Loss, Outcome], None, None]:
    """Each arm has a session of its own, so that a model which is gone stops only the arm that asks for it."""
    session = Session("record", budget=usual.budget, backoff=usual.backoff, reports=usual.reports)
    for _, group in groupby(episodes, key=lambda loss: loss.outline.name):
        losses = list(group)
        losses[0].episode.location.prepare()  # which hides the folder from git
        session.concurrency = losses[0].episode.suite.concurrency
        with ExitStack() as stack:
            ahead = None
            if session.concurrency > 1:
                ahead = stack.enter_context(
                    closing(Ahead([episodes[loss] for loss in losses], session, session.concurrency))
                )
                ahead.start()
            for loss in losses:
                yield loss, ahead.result(episodes[loss]) if ahead else run_episode(episodes[loss], session)
