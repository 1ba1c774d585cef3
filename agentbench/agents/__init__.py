"""Ready roles."""

from agentbench.agents.coders import RetryCoder, RunCode, RunnableCoder, SimpleCoder, WriteCode
from agentbench.sandbox.extraction import extract_code

__all__ = ["RetryCoder", "RunCode", "RunnableCoder", "SimpleCoder", "WriteCode", "extract_code"]
