"""Records episodes in threads, ahead of whoever asks for their results."""

import importlib
import threading
from collections import deque
from concurrent.futures import Future
from contextlib import suppress

from agentbench.episodes.episode import Outcome, run_episode
from agentbench.recording.player import running_players
from agentbench.recording.problems import Cause, Problem
from agentbench.recording.session import Session
from agentbench.suites.suite import Episode


class Ahead:
    """The variants of one task and trial stay in one thread, in order, so that they share their calls."""

    def __init__(self, episodes: list[Episode], session: Session, width: int) -> None:
        self._session = session
        self._futures: dict[int, Future[Outcome]] = {id(episode): Future() for episode in episodes}
        groups: dict[tuple[str, int], list[tuple[Episode, Future[Outcome]]]] = {}
        for episode in episodes:
            groups.setdefault((episode.task.id, episode.trial), []).append((episode, self._futures[id(episode)]))
        self._groups = deque(groups.values())
        self._stopped = threading.Event()
        # Daemons, so that Ctrl-C does not wait for a model. The journal has everything but the calls in flight.
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(min(width, len(groups)))]

    def start(self) -> None:
        importlib.import_module("vcr.serialize")  # two threads that first import it together can fail
        for thread in self._threads:
            thread.start()

    def __contains__(self, episode: Episode) -> bool:
        return id(episode) in self._futures

    def _work(self) -> None:
        with suppress(IndexError):
            while True:
                for episode, future in self._groups.popleft():
                    if self._stopped.is_set():
                        return
                    try:
                        future.set_result(run_episode(episode, self._session, self._stopped))
                    except BaseException as error:
                        future.set_exception(error)

    def result(self, episode: Episode) -> Outcome:
        return self._futures.pop(id(episode)).result()

    def stop(self) -> None:
        """Start no further episode, and let none in flight make another call."""
        self._stopped.set()
        for player in running_players():
            player.refuse(Problem.of(Cause.STOPPED))

    def close(self) -> None:
        """Unless it was stopped before, wait for the calls in flight: they are paid for, and belong in the journal."""
        if not self._stopped.is_set():
            self.stop()
            for thread in self._threads:
                thread.join()
