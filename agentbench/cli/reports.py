"""`agentbench report`, `compare` and `merge`."""

import shutil
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from agentbench.analysis import saved_runs
from agentbench.analysis.baselines import BaselinesOf
from agentbench.analysis.references import References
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
        results, baselines_of = saved_runs.compare(earlier, later, f"the run in {shown(options.earlier)}")
        files.write_report(options.out, results, traces, Earlier(earlier, earlier_traces))
    return _conclude(results, baselines_of, options.out)


def merge(options: Namespace) -> int:
    with closing(TraceStore()) as traces:
        shards = [(shown(folder), files.read_report(folder, traces)) for folder in options.folders]
        ref = saved_runs.ref_of([shard for _, shard in shards]) if options.baseline is None else options.baseline
        references = References(Path.cwd(), ref or None)
        results = saved_runs.merge(shards, references)
        files.write_report(options.out, results, traces)
    return _conclude(results, references.baselines, options.out)


def _conclude(results: Results, baselines_of: BaselinesOf, folder: Path) -> int:
    files.append_step_summary(results)
    messages = [f"Report: {shown(folder / 'report.html')}"]
    print(terminal.render(results, messages, shutil.get_terminal_size().columns, sys.stdout.isatty()), end="")
    return 0 if passed(results, baselines_of) else 1
