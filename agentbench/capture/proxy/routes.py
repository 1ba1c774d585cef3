"""A route is the unguessable path by which the proxy knows whose a call is."""

import contextvars
import secrets
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from agentbench.calls.player import Player, current_player, running_players
from agentbench.providers.installed import addresses
from agentbench.providers.provider import Address
from agentbench.trace.trace import at_end

ROUTES: dict[str, "Route"] = {}
_SECONDS_TO_SETTLE = 300


class Route:
    def __init__(self, origin: str, environment: Mapping[str, str], *, outlives_episode: bool) -> None:
        """`environment` has the real addresses and keys. A process that outlives its episode can serve later ones."""
        token = secrets.token_hex(16)
        self.url = f"{origin}/{token}"
        self.environment = dict(environment)
        self.stand_ins: list[str] = []
        """The variables for which the child has a placeholder, and needs one in a replay too."""
        self._owner = current_player()
        self._context = contextvars.copy_context()
        self._in_flight = 0
        self._idle = threading.Condition()
        ROUTES[token] = self
        if self._owner:
            self._owner.secrets.add_address(self.url)
            at_end(self._disown if outlives_episode else self._close)

    def _close(self) -> None:
        del ROUTES[self.url.rpartition("/")[2]]

    def _disown(self) -> None:
        self._owner, self._context = None, contextvars.Context()

    def base_url(self, endpoint: Address) -> str:
        return f"{self.url}/{endpoint.prefix}"

    def variables(self) -> dict[str, str]:
        """Some have no default address, and a client may choose one because its variable is set."""
        reachable = [endpoint for endpoint in addresses() if endpoint.default or endpoint.configured(self.environment)]
        return {variable: self.base_url(endpoint) for endpoint in reachable for variable in endpoint.variables}

    def episode(self) -> tuple[Player, contextvars.Context] | None:
        """Whose a call is, and the context in which to make it. None where that cannot be told."""
        if owner := self._owner:
            return owner, self._context.copy()
        running = running_players()
        if len(running) == 1 and running[0].session.concurrency == 1:
            return running[0], contextvars.Context()
        return None

    @contextmanager
    def serving(self, player: Player) -> Iterator[None]:
        with self._idle:
            self._in_flight += 1
        if self._wait not in player.loose_ends:
            player.loose_ends.append(self._wait)
        try:
            yield
        finally:
            with self._idle:
                self._in_flight -= 1
                self._idle.notify_all()

    def _wait(self) -> None:
        with self._idle:
            self._idle.wait_for(lambda: not self._in_flight, _SECONDS_TO_SETTLE)
