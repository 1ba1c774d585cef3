"""A report folder: results.json, traces.jsonl, summary.md and report.html."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from agentbench.analysis.baselines import parse_results
from agentbench.core.errors import InputError, shown
from agentbench.core.files import read_text, replace_file, replace_files
from agentbench.core.results import Results
from agentbench.reports import html, markdown
from agentbench.trace.store import TraceStore, keys_of

_EARLIER = "earlier-"
_DEFAULT_FOLDERS = {("reports", "latest"), ("reports", "compare"), ("reports", "merged")}


def default_folder(root: Path) -> Path:
    return root / "reports/latest"


def write_report(folder: Path, results: Results, traces: TraceStore, earlier: html.Earlier | None = None) -> None:
    if folder.parts[-2:] in _DEFAULT_FOLDERS:  # a folder that the user chose may be meant for git
        replace_file(folder / ".gitignore", "*\n")
    before = _data(folder, *earlier, prefix=_EARLIER) if earlier else {}
    replace_files(_data(folder, results, traces) | before | _pages(folder, results, traces, earlier))
    for name in () if earlier else ("results.json", "traces.jsonl"):
        (folder / f"{_EARLIER}{name}").unlink(missing_ok=True)


def _data(folder: Path, results: Results, traces: TraceStore, prefix: str = "") -> dict[Path, Iterable[str]]:
    return {
        folder / f"{prefix}traces.jsonl": (f"{line}\n" for line, _ in traces.read(keys_of(results))),
        folder / f"{prefix}results.json": [results.model_dump_json(indent=1), "\n"],
    }


def write_pages(folder: Path, results: Results, traces: TraceStore) -> None:
    """Rebuilds the two pages. A folder that `agentbench compare` wrote also has the earlier run."""
    with closing(TraceStore()) as earlier_traces:
        file = folder / f"{_EARLIER}results.json"
        earlier = html.Earlier(read_report(file, earlier_traces, _EARLIER), earlier_traces) if file.exists() else None
        replace_files(_pages(folder, results, traces, earlier))


def _pages(
    folder: Path, results: Results, traces: TraceStore, earlier: html.Earlier | None
) -> dict[Path, Iterable[str]]:
    return {
        folder / "summary.md": markdown.render(results),
        folder / "report.html": html.render(results, traces, earlier),
    }


def read_report(path: Path, traces: TraceStore, prefix: str = "") -> Results:
    """Reads a report folder or its `results.json`. The traces beside that file go into `traces`."""
    file = path / "results.json" if path.is_dir() else path
    if not file.exists():
        raise InputError(f"{shown(file)}: there is no such file. `pytest --agent-trace` writes it.")
    results = parse_results(read_text(file), shown(file))
    if file.name == f"{prefix}results.json":  # beside a renamed copy, the traces may be another run's
        traces.load(file.with_name(f"{prefix}traces.jsonl"))
    return results


def append_step_summary(results: Results) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(markdown.render(results, markdown.MOST_BYTES - file.tell()) + "\n")
