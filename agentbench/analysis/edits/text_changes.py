"""Says what kind of edit a changed text in a prompt is."""

from dataclasses import dataclass, field

from agentbench.analysis.edits.causes import Difference, Why
from agentbench.analysis.edits.textdiff import Hunk, hunks, tokens
from agentbench.analysis.edits.volatile import volatile_difference
from agentbench.core.json_values import canonical
from agentbench.trace.messages import ChatMessage


@dataclass
class Clues:
    """What the episode knows of where a prompt's text comes from."""

    task_texts: list[str] = field(default_factory=list)
    unrecorded_outputs: list[str] = field(default_factory=list)
    recorded_outputs: list[str] = field(default_factory=list)


def message_differences(old: list[ChatMessage], new: list[ChatMessage], clues: Clues) -> list[Difference]:
    def parts(messages: list[ChatMessage]) -> tuple[str, list[ChatMessage]]:
        system = [message for message in messages if message["role"] in ("system", "developer")]
        return "\n".join(m["content"] for m in system), [message for message in messages if message not in system]

    (old_system, old_turns), (new_system, new_turns) = parts(old), parts(new)
    texts = [("system", old_system, new_system)]
    if len(old_turns) == len(new_turns):
        texts += [(b["role"], a["content"], b["content"]) for a, b in zip(old_turns, new_turns, strict=True)]
    else:
        before, after = ("\n".join(f"[{m['role']}]\n{m['content']}" for m in turns) for turns in (old_turns, new_turns))
        texts.append(("user", before, after))
    found = []
    for role, before, after in texts:
        if before == after:
            continue
        changes = (
            hunks(before, after) if before and after else [Hunk(None, before.splitlines(), after.splitlines(), None)]
        )
        edited_tasks = [text for text in clues.task_texts if text in after and text not in before]
        found += [_text_difference(role, hunk, after, edited_tasks, clues) for hunk in changes]
    return found


def _text_difference(role: str, hunk: Hunk, message: str, edited_tasks: list[str], clues: Clues) -> Difference:
    old, new = hunk.texts
    removed, added = hunk.changed_tokens()
    words = [word for word in removed + added if word.isalnum()]
    signature = canonical([[word for word in side if word.strip()] for side in (removed, added)])
    new_words = {word for word in added if word.strip()}

    def comes_from(texts: list[str]) -> bool:
        return any(
            any(line.strip() and (line.strip() in text or text in line) for line in hunk.new or [hunk.before or ""])
            and new_words <= set(tokens(text))
            for text in texts
        )

    from_tool = role in ("tool", "function", "function_call_output") or '"tool_result"' in new
    if comes_from(edited_tasks):
        why = Why.TASK
    elif (from_tool and not any(text in message for text in clues.recorded_outputs)) or (
        new_words and comes_from([text for text in clues.unrecorded_outputs if text in message])
    ):
        why, signature = Why.UNRECORDED_TOOL, ""
    elif "".join(old.split()) == "".join(new.split()):
        why, signature = Why.WHITESPACE, canonical([removed, added])
    elif volatile := volatile_difference(old, new, hunk.lines()):
        return volatile
    else:
        why = Why.SYSTEM if role == "system" else Why.PROMPT
    edges = [line for line in (*hunk.new, hunk.before, hunk.after) if line]
    near_task = not added and any(line in text or text in line for line in edges for text in clues.task_texts)
    anchors = [f"above {hunk.before}", f"below {hunk.after}"]
    return Difference(why, signature, diff=hunk.lines(), anchors=anchors, words=words, near_task=near_task)
