"""The runtime's prompts. Users' cassettes hold them word for word, so an edit here makes those cassettes stale.

Decisions and plans start with the history, so a server that caches prefixes reads it only once.
"""

from collections.abc import Iterable

from agentbench.runtime.message import USER_REQUIREMENT, Message, any_to_name

STOP = "Stop"
STOP_DESC = "Choose it when the work is done."
STEP_CAUSE = "PlanStep"
EARLIER = {
    "system": "Given instructions",
    "assistant": "Your earlier reply",
    "call": "Tool call",
    "result": "Tool result",
}
"""The cause of each kind of message in a task's history. It is also the message's label."""

SETTING = "You work with others in: {desc}"

DECISION = """\
{history}

Steps:
{choices}

You have {previous}. Which step comes next? {answer_form}"""
NO_PREVIOUS_STEP = "done nothing yet"
PREVIOUS_STEP = "just done {name}"
DECISION_AS_TEXT = "Answer with its number and nothing else."
DECISION_AS_JSON = 'Answer in JSON: {"action": "<name of the step>"}'

PLAN = """\
{history}

{setback}Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:
{choices}

{answer_form}"""
PLAN_AS_TEXT = """\
Answer in JSON, and number the steps from 1:
{"steps": [{"task_id": <number>, "dependent_task_ids": [<earlier steps that it needs>], \
"task_type": "<action>", "instruction": "<one short sentence>"}]}"""
# A schema cannot keep ids consistent, and small models then depend on steps that do not exist. An order always holds.
PLAN_AS_JSON = """\
Answer in JSON, with the steps in the order in which they run:
{"steps": [{"action": "<action>", "instruction": "<one short sentence>"}]}"""
PLAN_AFTER_FAILURE = 'The step "{instruction}" of your last plan failed: {result}\n'
PLAN_AFTER_UNUSABLE = "Your last plan could not be used: {problem}.\n"

RECALLED = """\
You remember these earlier messages, the most relevant first. Use them where they help.
{messages}"""

NODE_AS_TEXT = """\
{context}

{instruction}"""
NODE_AS_JSON = """\
{context}

{instruction}Answer with one JSON object, and nothing else. It has these keys:
{keys}{example}"""
NODE_EXAMPLE = "\n\nAn example of the form, with made-up values:\n{example}"
NODE_AGAIN = """\
{prompt}

Your last answer was:
{reply}

It could not be used: {problem}. Answer again."""


def prefix(name: str, profile: str, goal: str, constraints: str) -> str:
    who = ", ".join(part for part in (name, profile and f"working as {profile}") if part)
    lines = [
        who and f"You are {who}.",
        goal and f"Your goal: {goal}",
        constraints and f"Your constraints: {constraints}",
    ]
    return "\n".join(line for line in lines if line)


def history(messages: Iterable[Message]) -> str:
    labels = {USER_REQUIREMENT: "Request", STEP_CAUSE: "Planned step"} | {cause: cause for cause in EARLIER.values()}
    return "\n\n".join(
        f"{labels.get(message.cause_by) or f'Result of {any_to_name(message.cause_by)}'}:\n{message.content}"
        for message in messages
    )


def choice(label: str, desc: str) -> str:
    return f"{label}: {desc}" if desc else label


def recalled(messages: Iterable[Message]) -> str:
    lines = [f"- {message}" for message in messages]
    return RECALLED.format(messages="\n".join(lines)) if lines else ""
