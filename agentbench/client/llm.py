"""The built-in client. It builds the request, asks the cassette, and only then thinks of the network."""

import json
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from typing import Any, Protocol

from agentbench.calls.clock import wait_async
from agentbench.calls.http import Exchange, is_recorded
from agentbench.calls.player import current_player
from agentbench.client import live
from agentbench.client.context import Context, as_aside
from agentbench.core.errors import InputError
from agentbench.core.json_values import readable_json
from agentbench.core.settings import LLMConfig, LLMSettings
from agentbench.core.usage import Bill, Usage
from agentbench.providers.faults import describe_status
from agentbench.providers.provider import FaultCode
from agentbench.trace.trace import current_aside

_PATH = "/chat/completions"
reminder: ContextVar[str] = ContextVar("agentbench_reminder", default="")
"""What the role at work has recalled. It is added to the system message of each call that the role makes."""


class _Message(Protocol):
    content: str


_Messages = str | _Message | Sequence[_Message | dict[str, str]]


class LLMError(Exception):
    """The model could not be asked."""


class NoModel(LLMError, InputError):
    """No settings name a model."""


class ContextOverflow(LLMError):
    """The prompt is longer than the model's context."""


class LLM:
    """`LLM()` uses the suite's settings. Keywords such as `model` and `temperature` override single ones."""

    def __init__(
        self,
        llm_config: LLMConfig | None = None,
        *,
        context: Context | None = None,
        system_prompt: str = "",
        **settings: object,
    ) -> None:
        self._config = llm_config
        """It takes the place of the context's."""
        self._inherits = False
        """Whether `_config` is that of a role in a team, whose context may give the settings that it lacks."""
        self.context = context
        """Without one, each call takes the settings of the episode that makes it."""
        self.system_prompt = system_prompt
        self._overrides = LLMSettings.model_validate(settings).given() if settings else {}

    @property
    def model(self) -> str | None:
        own = self._overrides.get("model") or (self._config.model if self._config else None)
        return own or (self.context or Context()).config.llm.model

    @model.setter
    def model(self, name: str) -> None:
        self._overrides = getattr(self, "_overrides", {}) | {"model": name}

    async def aask(
        self,
        msg: _Messages,
        system_msgs: Sequence[str] | None = None,
        *,
        response_format: Mapping[str, object] | None = None,
        stream: bool = False,
        timeout: float | None = None,
    ) -> str:
        """The text of the model's reply. `stream` and `timeout` are accepted for MetaGPT's sake, and change nothing."""
        context = self.context or Context()
        context.cost_manager.check_budget()
        body = self._body(context, msg, system_msgs, response_format)
        exchange = await complete(body, config=self._config or context.config.llm)
        bill, text = exchange.span.bill or Bill((), 0, 0), exchange.span.output or ""
        if exchange.call.edition == 1 and exchange.player:
            # The rest of such a cassette was recorded with version 0.1's prices and text, and depends on them.
            bill = Bill((str(body["model"]),), *Usage.of(bill), day=bill.day)
            if exchange.call.response and exchange.player.playback.matcher.unplayed:
                from agentbench.cassettes.legacy import first_release_text

                text = first_release_text(exchange.call.response)
        context.cost_manager.add_bill(bill)
        return text

    async def aask_batch(self, msgs: Sequence[str], timeout: float | None = None) -> str:
        """Ask each in turn, in one conversation with no system message. Gives the replies, joined by line breaks."""
        said: list[dict[str, str]] = []
        for msg in msgs:
            said.append({"role": "user", "content": msg})
            said.append({"role": "assistant", "content": await self.aask(said, [""])})
        return "\n".join(message["content"] for message in said[1::2])

    def _body(
        self, context: Context, msg: _Messages, system_msgs: Sequence[str] | None, response_format: object
    ) -> dict[str, object]:
        settings = context.config.llm.given()
        if current_aside() and "llm" not in context.config.model_fields_set:
            settings = as_aside(settings)
        if self._config:
            stands_alone = self._config._is_whole or self._config.is_elsewhere
            settings = (settings if self._inherits and not stands_alone else {}) | self._config.given()
        settings |= self._overrides
        if "model" not in settings:
            raise NoModel(
                "No model is named. Set `llm: {model: NAME}` in the suite, mark the test with "
                '`@pytest.mark.agent(llm={"model": NAME})`, or pass `llm={"model": NAME}` to the role. '
                "A script takes it from config/config2.yaml."
            )
        systems = [system_msgs] if isinstance(system_msgs, str) else system_msgs or [self.system_prompt]
        messages = [{"role": "system", "content": system} for system in systems if system]
        if (recalled := reminder.get()) and not current_aside():
            last = messages.pop()["content"] + "\n\n" if messages else ""
            messages.append({"role": "system", "content": last + recalled})
        parts: Any = [msg] if isinstance(msg, str) or hasattr(msg, "content") else msg
        for part in parts:
            text = getattr(part, "content", part)
            messages.append(text if isinstance(text, dict) else {"role": "user", "content": text})
        return request_body(settings, messages, **({"response_format": response_format} if response_format else {}))


def request_body(settings: dict[str, Any], messages: list[dict[str, str]], **more: object) -> dict[str, object]:
    plain = {name: value for name, value in settings.items() if name != "extra_body"}
    return {**plain, **settings.get("extra_body", {}), **more, "messages": messages}


def is_in_cassette(body: Mapping[str, object]) -> bool:
    return is_recorded("POST", _PATH, readable_json(body))


async def complete(
    body: Mapping[str, object], optional: str | None = None, *, config: LLMConfig | None = None, path: str = _PATH
) -> Exchange:
    """One answered call. `optional` is a key of the body that is left out for a model which refuses it."""
    without = {name: value for name, value in body.items() if name != optional}
    if optional and is_in_cassette(without):
        return await complete(without, config=config)
    text = readable_json(body)
    if (player := current_player()) and player.rewrite:
        body = json.loads(text := player.rewrite(path, text.encode())[1].decode())
    exchange = Exchange("POST", path, text)
    try:
        await wait_async(exchange.opening())
        if not exchange.replay:
            exchange.finish(*await live.send(exchange, body, config))
            await wait_async(exchange.closing())
    except live.EndpointFault as fault:
        error = LLMError(fault.reason)
        if optional and optional in fault.refusal.lower():
            exchange.withdraw()
            exchange.span.error = fault.reason
            return await complete(without, config=config)
        problem = exchange.fail(fault.reason, lasting=fault.lasting, error=error if fault.is_passing else None)
        if exchange.player and not fault.is_passing:
            exchange.player.abort(problem)
        raise error from None
    except BaseException:
        exchange.abandon()
        raise
    if stored := exchange.call.fault:
        raise (ContextOverflow if stored.code is FaultCode.OVERFLOW else LLMError)(describe_status(stored.response))
    return exchange
