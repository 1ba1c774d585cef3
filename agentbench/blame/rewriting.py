"""What happens to each request of an ablation: its edits are undone, and then it is made new."""

import hashlib
import json
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from agentbench.blame.undoing import Outgoing, Rewording, Undo, reworded
from agentbench.core.json_values import readable_json
from agentbench.providers.installed import model_operation, provider_of
from agentbench.providers.texts import SYSTEM, texts_of, words_in
from agentbench.trace.spans import JudgeSpan
from agentbench.trace.trace import open_spans

MARK = "(ref: qv)"
"""It means nothing. A chat template would trim white space, and a number might be taken for part of the task."""
_PROSE = ("content", "text", "prompt", "input", "system", "instructions")
_SEED_STEP = 7919
_ASKS_FOR_NO_SAMPLE = re.compile(r"(?i)embed|moderations|count_?tokens|input_tokens|audio/")


def is_judging() -> bool:
    return any(isinstance(step, JudgeSpan) for step in open_spans())


class Rewriter:
    """Every ablation gets the mark, and not the control alone.

    Otherwise undoing the only edit would repeat the old request, and at temperature 0 the old answer.
    """

    def __init__(self, undos: Sequence[Undo]) -> None:
        self._rewordings = [undo for undo in undos if isinstance(undo, Rewording)]
        self._others = [undo for undo in undos if not isinstance(undo, Rewording)]
        self._written: set[bytes] = set()
        self.has_applied = False

    def __call__(self, url: str, body: bytes) -> tuple[str, bytes]:
        # A signed request comes by twice: to be signed, and to be sent.
        if is_judging() or hashlib.sha256(body).digest() in self._written:
            return url, body
        try:
            payload = json.loads(body)
        except ValueError:
            return url, body
        if not isinstance(payload, dict):
            return url, body
        operation = model_operation(path := urlsplit(url).path) or path
        request, keys = Outgoing(url, payload), provider_of(operation).conversation_keys
        self._undo(request, keys)
        if not _ASKS_FOR_NO_SAMPLE.search(operation):
            _make_new(request, keys)
        body = readable_json(payload).encode()
        self._written.add(hashlib.sha256(body).digest())
        return request.url, body

    def _undo(self, request: Outgoing, keys: frozenset[str]) -> None:
        texts = texts_of(request.payload, keys)
        words = words_in(texts) if self._others else set()
        # These go by the texts as the agent sent them, and the messages that they put back need no rewording.
        done = [undo.apply(request, words) for undo in self._others]
        for text in [text for text in texts if text.is_in_place] if self._rewordings else ():
            text.holder[text.key], applied = reworded(text.value, text.role, self._rewordings)
            done.append(bool(applied))
        self.has_applied |= any(done)


def _make_new(request: Outgoing, keys: frozenset[str]) -> None:
    prose = (text for text in texts_of(request.payload, keys) if text.key in _PROSE or isinstance(text.key, int))
    if text := next((text for text in prose if text.role in (SYSTEM, "user")), None):
        is_to_be_continued = text.key == "prompt"
        text.holder[text.key] = f"{MARK}\n\n{text.value}" if is_to_be_continued else f"{text.value}\n\n{MARK}"
    for holder in (request.payload, *request.payload.values()):
        if isinstance(holder, dict) and type(holder.get("seed")) is int:
            holder["seed"] = (holder["seed"] + _SEED_STEP) % 2**31
