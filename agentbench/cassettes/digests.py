"""The digest by which a baseline knows an episode's model calls."""

from agentbench.cassettes.calls import Call, ModelCall, model_calls
from agentbench.core.json_values import digest


def calls_digest(calls: list[Call]) -> str:
    """A digest of the model's requests and responses. Sorted, because concurrent calls may start in another order."""
    answered = ((call, call.response.text) for call in model_calls(calls) if call.response and not call.ending)
    return digest(*sorted(_name_of(call) + text for call, text in answered))


def _name_of(call: ModelCall) -> str:
    request = call.request
    return request.bare_key if request.is_long and call.edition > 1 else request.first_release_key
