"""`agentbench report`, `compare` and `merge`."""

import shutil
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from agentbench.analysis import saved_runs
from agentbench.analysis.verdict import passed
from agentbench.core.errors import InputError, shown
from agentbench.core.results import Results
from agentbench.core.text import counted
from agentbench.reports import atif, files, terminal
from agentbench.reports.html import Earlier
from agentbench.trace.store import TraceStore


def report(options: Namespace) -> int:
    folder = options.folder if options.folder.is_dir() else options.folder.parent
    with closing(TraceStore()) as traces:
        results = files.read_report(options.folder, traces)
        files.write_pages(folder, results, traces)
        print(f"Report: {shown(folder / 'report.html')}")
        if options.atif:
            written = counted(atif.export(results, traces, options.atif), "episode")
            print(f"Exported {written} to {shown(options.atif)}.")
        if options.otlp:
            try:
                from agentbench.reports import otlp
            except ImportError:
                raise InputError("--otlp needs the `otel` extra of pytest-agentbench. Install it.") from None
            print(f"Exported {otlp.export(results, traces, options.otlp, options.otlp_content):,} spans.")
    return 0


def compare(options: Namespace) -> int:
    with closing(TraceStore()) as earlier_traces, closing(TraceStore()) as traces:
        earlier = files.read_report(options.earlier, earlier_traces)
        later = files.read_report(options.later, traces)
        results = saved_runs.compare(earlier, later, f"the run in {shown(options.earlier)}")
        files.write_report(options.out, results, traces, Earlier(earlier, earlier_traces))
    return _conclude(results, options.out)


def merge(options: Namespace) -> int:
    with closing(TraceStore()) as traces:
        shards = [(shown(folder), files.read_report(folder, traces)) for folder in options.folders]
        results = saved_runs.merge(shards, Path.cwd(), options.baseline)
        files.write_report(options.out, results, traces)
    return _conclude(results, options.out)


def _conclude(results: Results, folder: Path) -> int:
    files.append_step_summary(results)
    messages = [f"Report: {shown(folder / 'report.html')}"]
    print(terminal.render(results, messages, shutil.get_terminal_size().columns, sys.stdout.isatty()), end="")
    return 0 if passed(results) else 1
