"""What some arms will cost, going by what the lost episodes cost."""

from collections.abc import Iterable, Mapping

from agentbench.blame.ablations import ArmEpisode
from agentbench.blame.losses import Loss
from agentbench.cassettes.calls import model_calls
from agentbench.cassettes.cassette import read_cassette
from agentbench.core.text import counted


def _is_recorded(loss: Loss, again: ArmEpisode) -> bool:
    """A try from before the episode's last recording had other requests."""
    own, tried = loss.episode.location.cassette, again.location.cassette
    return tried.exists() and own.exists() and tried.stat().st_mtime >= own.stat().st_mtime


def estimate(arms: Iterable[Mapping[Loss, ArmEpisode]]) -> str:
    due = [loss for arm in arms for loss, again in arm.items() if not _is_recorded(loss, again)]
    if not due:
        return "nothing that is not recorded already"
    calls = {loss: len(model_calls(read_cassette(loss.episode.location.cassette) or [])) for loss in set(due)}
    figures, results = (
        [counted(len(due), "episode"), counted(sum(map(calls.__getitem__, due)), "call")],
        [loss.result for loss in due],
    )
    if all(each.tokens is not None for each in results):
        tokens = sum((each.tokens or 0) + each.judge_tokens + each.aside_tokens for each in results)
        figures.append(counted(tokens, "token"))
    is_priced = all(each.cost is not None for each in results)
    return f"about {', '.join(figures)}" + f" (${sum(each.cost or 0 for each in results):.2f})" * is_priced
