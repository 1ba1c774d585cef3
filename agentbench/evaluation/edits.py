"""Gathers the differences of all stale episodes into edits, one entry a cause."""

import shlex
from collections import Counter
from dataclasses import dataclass, field

from agentbench.evaluation.locating import Sources
from agentbench.evaluation.results import Edit, digest
from agentbench.evaluation.staleness import Staleness
from agentbench.recording.explaining import Difference

_TEXT_KINDS = ("prompt", "system")
_MOST_DIFF_LINES = 40
_CURES = {
    "volatile": "Recording again will not help. Pass a fixed value in tests, or get it from a @recorded function.",
    "unrecorded_tool": "If that output varies from run to run, mark the function @recorded (or use run_code) first.",
    "tool_arguments": "Recording runs the tool again, and calls the model only if a prompt changes with its result.",
    "tool_output": "If the new result is right, store it.",
    "fewer_calls": "Recording drops the calls that are no longer made, and calls no model.",
}


@dataclass
class _Group:
    example: Difference
    members: dict[str, Staleness] = field(default_factory=dict)
    callers: dict[tuple[str, str], None] = field(default_factory=dict)
    tasks: set[str] = field(default_factory=set)
    anchors: set[str] = field(default_factory=set)

    def add(self, difference: Difference, stale: Staleness) -> None:
        self.members[stale.name] = stale
        self.callers[difference.role, difference.action] = None
        self.tasks.add(stale.task)
        self.anchors.update(difference.anchors)

    def absorbs(self, other: "_Group") -> bool:
        """Take in the same template edit with another task's values filled in.

        Two edits of one prompt, or of two variants' prompts, meet in some task. These never do.
        """
        mine, theirs = set(self.example.words), set(other.example.words)
        if not (
            self.example.kind == other.example.kind
            and self.tasks.isdisjoint(other.tasks)
            and self.callers.keys() & other.callers.keys()
            and (self.anchors & other.anchors or 2 * len(mine & theirs) >= min(len(mine), len(theirs)) > 0)
        ):
            return False
        self.members |= other.members
        self.callers |= other.callers
        self.tasks |= other.tasks
        return True


def find_edits(stale: list[Staleness], sources: Sources, several_tasks: bool, flags: list[str]) -> list[Edit]:
    """`flags` are the options that the command to record has to repeat."""
    exact: dict[tuple[str, ...], _Group] = {}
    for episode in sorted(stale, key=lambda episode: episode.name):
        for difference in episode.differences:
            own_task = episode.task if difference.kind == "task" else ""
            key = (difference.kind, difference.signature, own_task)
            exact.setdefault(key, _Group(difference)).add(difference, episode)
    groups: list[_Group] = []
    for group in exact.values():
        templates = (other for other in groups if other.example.kind in _TEXT_KINDS)
        if not (group.example.kind in _TEXT_KINDS and any(other.absorbs(group) for other in templates)):
            groups.append(group)
    groups.sort(key=lambda group: -len(group.members))
    return [_edit(group, sources, several_tasks, flags) for group in groups]


def _edit(group: _Group, sources: Sources, several_tasks: bool, flags: list[str]) -> Edit:
    example, members = group.example, list(group.members.values())
    kind, title = example.kind, example.title
    if kind in _TEXT_KINDS and example.near_task and several_tasks and len(group.tasks) == 1:
        kind, title = "task", "the task's text changed"
    paths = sorted({member.path for member in members})
    if kind in ("model", "parameter"):
        location = sources.find_setting(example.diff, paths)
    else:
        location = None if kind.startswith("tool_") else sources.find_text(example.diff)
    if kind in ("volatile", "unrecorded_tool") and location and sources.find_text(example.diff, literally=True):
        kind, title = "prompt", "the prompt changed"  # someone typed it
    to_record = {call: tokens for member in members for call, tokens in member.to_record.items()}
    verify = ["--agent-verify"] if kind == "tool_output" else []
    return Edit(
        id=digest(kind, example.signature, *(sorted(group.tasks) if kind == "task" else [])),
        kind=kind,
        title=title,
        role=", ".join(dict.fromkeys(role for role, _ in group.callers if role)),
        action=", ".join(dict.fromkeys(action for _, action in group.callers if action)),
        diff=example.diff if len(example.diff) <= _MOST_DIFF_LINES else _shortened(example.diff),
        cure=_CURES.get(kind, ""),
        location=location,
        episodes=len(members),
        variants=dict(sorted(Counter(member.variant for member in members if member.variant).items())),
        names=sorted(group.members),
        calls=len(to_record),
        tokens=sum(to_record.values()),
        command=shlex.join(["pytest", *paths, "--agent-record", *verify, *flags]),
    )


def _shortened(diff: list[str]) -> list[str]:
    half = _MOST_DIFF_LINES // 2
    kept = [line for sign in "-+" for line in [line for line in diff if line[0] == sign][:half]]
    return [*kept, f" ({len(diff) - len(kept)} more lines)"]
