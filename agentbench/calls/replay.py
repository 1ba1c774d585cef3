"""A recorded response on its way to the agent: when each part comes, and how it ends."""

from dataclasses import replace

from agentbench.calls.clock import Pauses, Steps
from agentbench.calls.player import Player
from agentbench.calls.progress import Slot
from agentbench.calls.values import error_from_data
from agentbench.cassettes.calls import NO_RESPONSE, ModelCall
from agentbench.providers.provider import Reply

_RETRY_AT_ONCE = {"retry-after-ms": "1"}


class Replay:
    def __init__(self, player: Player, slot: Slot, call: ModelCall, reply: Reply) -> None:
        assert call.response, "it is recorded"
        self._player, self._slot, self._call = player, slot, call
        self.response = response = call.response
        if call.ending == "failed":
            self.response = replace(response, headers=response.headers | _RETRY_AT_ONCE)
        self._is_half = not call.ending and reply.finish_reason is None and call.is_half
        breaks_off = call.error or call.ending == "abandoned"
        self.is_paced = response.is_stream or bool(breaks_off and response.status != NO_RESPONSE)
        """Whether the body has to come from `body`. Otherwise it is all there after `opening`."""

    def opening(self) -> Pauses:
        if not self.is_paced:
            yield from self._ending()

    def body(self) -> Steps:
        """A stream's last line waits for its turn. The rest cannot: other calls may have been made because of it."""
        body, is_cut = self.response.body, self._is_half or self._call.ending
        cut = len(body) if is_cut else body.rfind(b"\n", 0, len(body.rstrip())) + 1
        yield from filter(None, [body[:cut]])
        yield from self._ending()
        yield from filter(None, [body[cut:]])

    def _ending(self) -> Pauses:
        # Whether another process reads on shows only in that it does not leave.
        if self._call.ending == "abandoned" or (self._is_half and self._slot.is_remote):
            yield from self._player.outwait(self._slot)
        if self._is_half:
            self._player.cannot_replay(self._slot)
        yield from self._player.playback.turns.take(self._slot)
        if self._call.error:
            raise error_from_data(self._call.error)
