"""Asks the OpenAI-compatible endpoint for embeddings, through the cassette."""

import base64
import math
from array import array
from collections.abc import Sequence

from pydantic import BaseModel

from agentbench.client.context import Context
from agentbench.client.llm import LLMError, complete
from agentbench.core.settings import LLMConfig
from agentbench.core.usage import Bill

_MOST_BYTES = 8000
"""OpenAI refuses more than 8,192 tokens, and no token is shorter than a byte."""


class _Embedding(BaseModel):
    index: int = 0
    embedding: str | list[float]


class _Embeddings(BaseModel):
    data: list[_Embedding]


async def embed(texts: Sequence[str], model: str, config: LLMConfig | None, context: Context) -> list[bytes]:
    """A vector of 32-bit floats for the start of each text."""
    context.cost_manager.check_budget()
    starts = [text.encode("utf-8", "replace")[:_MOST_BYTES].decode("utf-8", "ignore") for text in texts]
    body = {"model": model, "input": starts, "encoding_format": "base64"}
    exchange = await complete(body, config=config, path="/embeddings")
    context.cost_manager.add_bill(exchange.span.bill or Bill((), 0, 0))
    assert exchange.call.response, "it has been answered"
    try:
        found = sorted(_Embeddings.model_validate_json(exchange.call.response.body).data, key=lambda item: item.index)
        vectors = [_vector(item.embedding) for item in found]
    except ValueError:
        vectors = []
    if len(vectors) != len(texts):
        raise LLMError(
            f"The endpoint gave no usable embedding for each text. Check that {model} is an embedding model."
        )
    return vectors


def _vector(embedding: str | list[float]) -> bytes:
    """Some servers send numbers whatever was asked for."""
    numbers = array("f", base64.b64decode(embedding)) if isinstance(embedding, str) else array("f", embedding)
    if not 0 < math.hypot(*numbers) < math.inf:
        raise ValueError("it has no direction")
    return numbers.tobytes()
