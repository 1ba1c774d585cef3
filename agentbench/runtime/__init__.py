"""Roles, actions and messages, in MetaGPT's style."""

from agentbench.client.context import Config, Context, NoMoneyException
from agentbench.client.llm import LLM
from agentbench.core.errors import ContextOverflow, LLMError
from agentbench.core.logs import logger
from agentbench.core.task import Task
from agentbench.runtime.action import Action, ActionOutput, UserRequirement
from agentbench.runtime.action_node import ActionNode
from agentbench.runtime.decisions import extract_state_value_from_output
from agentbench.runtime.long_term_memory import LongTermMemory
from agentbench.runtime.memory import Memory
from agentbench.runtime.message import Message, any_to_name, any_to_str
from agentbench.runtime.plan import Plan, PlanStep, TaskResult
from agentbench.runtime.role import Role
from agentbench.runtime.role_context import RoleReactMode
from agentbench.runtime.team import Environment, Team

__all__ = [
    "LLM",
    "Action",
    "ActionNode",
    "ActionOutput",
    "Config",
    "Context",
    "ContextOverflow",
    "Environment",
    "LLMError",
    "LongTermMemory",
    "Memory",
    "Message",
    "NoMoneyException",
    "Plan",
    "PlanStep",
    "Role",
    "RoleReactMode",
    "Task",
    "TaskResult",
    "Team",
    "UserRequirement",
    "any_to_name",
    "any_to_str",
    "extract_state_value_from_output",
    "logger",
]
