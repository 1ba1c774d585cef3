"""The built-in client. It builds the request, asks the cassette, and only then thinks of the network."""

from collections.abc import Sequence
from typing import Any

from agentbench.documents import InputError
from agentbench.recording.calls import readable_json
from agentbench.recording.exchange import Exchange
from agentbench.recording.protocols import describe_status, is_overflow
from agentbench.runtime import live
from agentbench.runtime.config import LLMSettings
from agentbench.runtime.context import Context
from agentbench.runtime.message import Message


class LLMError(Exception):
    """The model could not be asked."""


class NoModel(LLMError, InputError):
    """No settings name a model."""


class ContextOverflow(LLMError):
    """The prompt is longer than the model's context."""


class LLM:
    """`LLM()` uses the suite's settings. Keywords such as `model` and `temperature` override single ones."""

    def __init__(self, *, context: Context | None = None, system_prompt: str = "", **settings: Any) -> None:
        self.context = context
        """Without one, each call takes the settings of the episode that makes it."""
        self.system_prompt = system_prompt
        self._overrides = LLMSettings(**settings).given() if settings else {}

    async def aask(
        self,
        msg: str | Message | Sequence[Message | dict[str, str]],
        system_msgs: Sequence[str] | None = None,
        *,
        response_format: dict[str, Any] | None = None,
        stream: bool = False,
    ) -> str:
        """The text of the model's reply. `stream` is accepted for MetaGPT's sake and changes nothing."""
        context = self.context or Context()
        context.cost_manager.check_budget()
        body = self._body(context, msg, system_msgs, response_format)
        exchange = Exchange("POST", "/chat/completions", readable_json(body))
        if exchange.response is None:
            try:
                exchange.finish(*await live.send(body))
            except live.EndpointFault as fault:
                exchange.fail(fault.reason)
                if exchange.player:
                    exchange.player.abort(fault.reason, whole_run=fault.lasting)
                raise LLMError(fault.reason) from None
        if exchange.response and exchange.response.status >= 400:
            raise (ContextOverflow if is_overflow(exchange.response) else LLMError)(describe_status(exchange.response))
        context.cost_manager.add(body["model"], exchange.span.input_tokens or 0, exchange.span.output_tokens or 0)
        return exchange.span.output or ""

    def _body(
        self, context: Context, msg: Any, system_msgs: Sequence[str] | None, response_format: Any
    ) -> dict[str, Any]:
        settings = context.config.llm.given() | self._overrides
        if "model" not in settings:
            raise NoModel(
                "No model is named. Set `llm: {model: NAME}` in the suite, mark the test with "
                '`@pytest.mark.agent(llm={"model": NAME})`, or pass `llm={"model": NAME}` to the role. '
                "A script takes it from config/config2.yaml."
            )
        systems = [system_msgs] if isinstance(system_msgs, str) else system_msgs or [self.system_prompt]
        messages = [{"role": "system", "content": system} for system in systems if system]
        for part in [msg] if isinstance(msg, str | Message) else msg:
            text = part.content if isinstance(part, Message) else part
            messages.append(text if isinstance(text, dict) else {"role": "user", "content": text})
        extra = settings.pop("extra_body", {})
        schema = {"response_format": response_format} if response_format else {}
        return {**settings, **extra, **schema, "messages": messages}
