"""Ready roles."""

from agentbench.agents.coders import RetryCoder, RunCode, RunnableCoder, SimpleCoder, WriteCode
from agentbench.agents.coding_team import CodingTeam, Reviewer, Tester, WriteReview, WriteTests
from agentbench.agents.mcp_tools import mcp_actions
from agentbench.agents.product_manager import PrepareDocuments, ProductManager, WritePRD
from agentbench.agents.repair_coder import EditFile, ReadFile, RepairCoder, RunTests
from agentbench.core.extraction import extract_code

__all__ = [
    "CodingTeam",
    "EditFile",
    "PrepareDocuments",
    "ProductManager",
    "ReadFile",
    "RepairCoder",
    "RetryCoder",
    "Reviewer",
    "RunCode",
    "RunTests",
    "RunnableCoder",
    "SimpleCoder",
    "Tester",
    "WriteCode",
    "WritePRD",
    "WriteReview",
    "WriteTests",
    "extract_code",
    "mcp_actions",
]
