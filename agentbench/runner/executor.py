"""Records episodes in threads, ahead of whoever asks for their results."""

import importlib
import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress

from agentbench.calls.player import running_players
from agentbench.calls.session import Session
from agentbench.core.cancellation import Cause, Problem
from agentbench.runner.episode import Outcome, run_episode
from agentbench.suites.suite import Episode


class Ahead:
    """The variants of one task and trial stay in one thread, in order, so that they share their calls."""

    def __init__(self, episodes: Sequence[Episode], session: Session, width: int, *, may_stop: bool = False) -> None:
        """A run that `may_stop` gets only a little ahead of a slow episode, since the rest may not be needed."""
        self._session = session
        self._futures: dict[int, Future[Outcome]] = {id(episode): Future() for episode in episodes}
        groups: dict[tuple[str, int], list[tuple[Episode, Future[Outcome]]]] = {}
        for episode in episodes:
            groups.setdefault((episode.task.id, episode.trial), []).append((episode, self._futures[id(episode)]))
        self._groups = deque(enumerate(groups.values()))
        self._places = {id(episode): place for place, group in self._groups for episode, _ in group}
        self._lead = 2 * width if may_stop else len(groups)
        self._awaited, self._moved = 0, threading.Condition()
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
                place, group = self._groups.popleft()
                with self._moved:
                    while place >= self._awaited + self._lead and not self._stopped.is_set():
                        self._moved.wait()
                for episode, future in group:
                    if self._stopped.is_set():
                        return
                    try:
                        future.set_result(run_episode(episode, self._session, self._stopped))
                    except BaseException as error:
                        future.set_exception(error)

    def result(self, episode: Episode) -> Outcome:
        with self._moved:
            self._awaited = max(self._awaited, self._places[id(episode)])
            self._moved.notify_all()
        return self._futures.pop(id(episode)).result()

    def stop(self) -> None:
        """Start no further episode, and let none in flight make another call."""
        self._stopped.set()
        with self._moved:
            self._moved.notify_all()
        for player in running_players():
            player.refuse(Problem.of(Cause.STOPPED))

    def close(self) -> None:
        """Unless it was stopped before, wait for the calls in flight: they are paid for, and belong in the journal."""
        if not self._stopped.is_set():
            self.stop()
            for thread in self._threads:
                thread.join()
