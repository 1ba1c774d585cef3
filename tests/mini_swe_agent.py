"""Stock mini-swe-agent as a command agent, and a scripted model that runs shell commands for it."""

import sys
from pathlib import Path

from agentbench.fake.protocols import ToolCall

SUBMIT = "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"
MINI = {
    "command": [str(Path(sys.executable).with_name("mini")), "-y", "--exit-immediately", "-t", "{prompt}"],
    "env": {"MSWEA_CONFIGURED": "true", "MSWEA_MODEL_NAME": "openai/{model}", "MSWEA_COST_TRACKING": "ignore_errors"},
}


def running(*commands):
    """A `reply` that asks for each command in turn, and then submits."""

    def reply(body):
        done = sum(message["role"] == "tool" for message in body["messages"])
        return ToolCall("bash", {"command": [*commands, SUBMIT][done]})

    return reply
