"""A role that turns a requirement into a PRD. Users' cassettes hold its prompt word for word."""

import itertools
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from agentbench.runtime import Action, ActionOutput, Message, Role, UserRequirement
from agentbench.runtime.decisions import first_json, json_format, json_object
from agentbench.runtime.message import USER_REQUIREMENT

WRITE_PRD = """\
Requirement:
{requirement}

Write a short product requirements document for it, in the requirement's language. Answer with this JSON alone:
{{"goals": ["<up to three>"], "user_stories": ["As a ..., I want ..."], "competitors": ["<name: how it differs>"], \
"requirement_pool": [{{"priority": "<P0, P1 or P2>", "requirement": "<one sentence>"}}], \
"open_questions": ["<what is still unclear>"]}}"""

_TEXTS = {"type": "array", "items": {"type": "string"}}
_REQUIREMENT = json_object(
    {"priority": {"type": "string", "enum": ["P0", "P1", "P2"]}, "requirement": {"type": "string"}}
)


class Requirement(BaseModel):
    priority: Literal["P0", "P1", "P2"]
    requirement: str


class PRD(BaseModel):
    goals: list[str]
    user_stories: list[str]
    competitors: list[str]
    requirement_pool: list[Requirement]
    open_questions: list[str]

    def markdown(self) -> str:
        pool = sorted(self.requirement_pool, key=lambda item: item.priority)
        sections = vars(self) | {"requirement_pool": [f"{item.priority}: {item.requirement}" for item in pool]}
        lines = ["# Product requirements"]
        for name, items in sections.items():
            lines += ["", f"## {name.replace('_', ' ').capitalize()}", ""]
            lines += ["- " + re.sub(r"[\\`*\[\]<>#]", r"\\\g<0>", " ".join(item.split())) for item in items]
        return "\n".join(lines) + "\n"


def _requirement(history: Sequence[Message]) -> str:
    return next((message for message in reversed(history) if message.cause_by == USER_REQUIREMENT), history[-1]).content


def _new_folder(root: Path, name: str) -> Path:
    root.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(1):
        folder = root / (name if number == 1 else f"{name}_{number}")
        try:
            folder.mkdir()
        except FileExistsError:
            continue
        break
    (folder / "docs").mkdir()
    return folder


class PrepareDocuments(Action):
    desc: str = "Make a workspace and save the requirement in it."

    async def run(self, history: Sequence[Message]) -> ActionOutput:
        requirement = _requirement(history)
        name = self.config.project_name or "_".join(re.findall(r"\w+", requirement.lower()))[:40] or "project"
        self.context.workspace = _new_folder(self.config.workspace_root, name).resolve()
        (self.context.workspace / "docs/requirement.txt").write_text(requirement, "utf-8")
        return ActionOutput(requirement)


class WritePRD(Action):
    desc: str = "Write the product requirements document."

    async def run(self, history: Sequence[Message]) -> ActionOutput:
        prd = await self._ask_for(WRITE_PRD.format(requirement=_requirement(history)))
        if workspace := self.context.workspace:
            (workspace / "docs").mkdir(exist_ok=True)
            (workspace / "docs/prd.json").write_text(prd.model_dump_json(indent=2) + "\n", "utf-8")
            (workspace / "docs/prd.md").write_text(prd.markdown(), "utf-8")
        # Without the workspace's own path, which would differ from run to run in any prompt that quotes this.
        return ActionOutput(json.dumps({"docs/prd.json": prd.model_dump()}, ensure_ascii=False), prd)

    async def _ask_for(self, prompt: str) -> PRD:
        """Ask in a way that any server accepts. If that gives no PRD, ask again with a schema."""
        fields = dict.fromkeys(PRD.model_fields, _TEXTS) | {
            "requirement_pool": {"type": "array", "items": _REQUIREMENT}
        }
        for options in ({}, {"response_format": json_format("prd", fields)}):
            reply = await self.llm.aask(prompt, **options)
            try:
                return PRD.model_validate(first_json(reply))
            except ValidationError:
                continue
        raise ValueError(
            f"The model wrote no usable PRD in two tries. If this was cut off, raise max_tokens: {reply[-200:]!r}"
        )


class ProductManager(Role):
    """Prepares a workspace; when that message is fed back, writes the PRD into it."""

    name: str = "Alice"
    profile: str = "Product Manager"
    goal: str = "turn a requirement into a plan that a team can build from."

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        self.set_actions([PrepareDocuments, WritePRD])
        self._watch([UserRequirement, PrepareDocuments])

    async def _observe(self, ignore_memory: bool = False) -> int:
        return await super()._observe(ignore_memory=True)  # its own message is news, though already in its memory

    async def _think(self) -> bool:
        self._set_state(1 if self.git_repo and not self.config.git_reinit else 0)
        self.config.git_reinit = False
        return True

    async def _react(self) -> Message:
        await self._think()
        return await self._act()
