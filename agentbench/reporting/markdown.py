"""`summary.md`, made to be read as a pull-request comment."""

import re

from agentbench.common.text import counted, visible
from agentbench.reporting import edit_wording, wording
from agentbench.results.records import Edit, Results

_MOST = 20
# An underscore inside a word means nothing in Markdown, and names are full of them.
_SPECIAL = re.compile(r"[\\`*\[\]<>|~&$#]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=^\d)[.)]")


def _text(text: str) -> str:
    escaped = _SPECIAL.sub(r"\\\g<0>", visible(text).replace("\n", " "))
    return re.sub(r"@(?=[A-Za-z])", "@&#8203;", escaped)  # or GitHub would notify whoever has that name


def _block(language: str, text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{language}\n{visible(text)}\n{fence}"


def _bullets(lines: list[str]) -> str:
    shown = lines if len(lines) <= _MOST else [*lines[:_MOST], f"and {len(lines) - _MOST} more"]
    return "\n".join(f"- {_text(line)}" for line in shown)


def _table(table: wording.Table) -> str:
    rows = [" | ".join(map(_text, row)) for row in (table.head, *table.rows)]
    rows.insert(1, " | ".join([":--", *["--:"] * (len(table.head) - 1)]))
    return "\n".join(f"| {row} |" for row in rows)


def _edit(edit: Edit) -> list[str]:
    diff = "\n".join(
        f"{sign} {''.join(text for text, _ in edit_wording.bracketed(sign, pieces))}"
        for sign, pieces in edit_wording.marked_diff(edit)
    )
    place = f" at {_text(edit.location)}" if edit.location else ""
    return [
        f"**{_text(edit_wording.edit_heading(edit))}**{place}",
        diff and _block("diff", diff),
        _bullets(edit_wording.edit_facts(edit)),
    ]


def render(results: Results) -> str:
    gate = results.gate
    failed = [episode for episode in results.episodes if episode.status in ("crashed", "error")]
    failed_tests = [test for test in results.tests if test.outcome == "failed"]
    state = [f"gate {wording.VERDICTS[gate.verdict]}"] if results.suites else [counted(len(results.tests), "test")]
    state += ["stale cassettes"] * bool(results.edits)
    state += [f"{counted(len(failed), 'episode')} crashed or broke"] * bool(failed)
    state += [f"{counted(len(failed_tests), 'test')} failed"] * bool(failed_tests)
    parts = [f"## agentbench: {', '.join(state)}"]
    if results.suites:
        parts.append(_bullets([*gate.reasons, *(f"Warning: {warning}" for warning in gate.warnings)]))
    if results.edits:
        parts.append(f"### {counted(len(results.edits), 'edit')} to record")
        parts += [part for edit in results.edits[:_MOST] for part in _edit(edit)]
        parts.append(_block("sh", "\n".join(dict.fromkeys(edit.command for edit in results.edits))))
    if failed or failed_tests:
        lines = [f"{e.suite}::{e.variant}[{e.task}] {e.status}: {e.reason[:300]}" for e in failed]
        parts += ["### Failures", _bullets(lines + [f"{test.name}: {test.reason[:300]}" for test in failed_tests])]
    for view in wording.suite_views(results):
        parts += [f"### {_text(view.title)}", _text(view.answer())]
        if changes := view.change_table():
            parts += [_table(changes), _bullets(view.changed_tasks(most=50))]
        if view.rated:
            parts += [_table(view.variant_table()), _text(view.legend())]
    parts += map(_text, results.notes)
    return "\n\n".join(part for part in parts if part) + "\n"
