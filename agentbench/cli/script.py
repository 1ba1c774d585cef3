"""`agentbench run`: any Python script, traced."""

import os
import runpy
import shlex
import shutil
import sys
import tempfile
import threading
import traceback
from argparse import Namespace
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from agentbench.analysis.references import References
from agentbench.analysis.run import Run
from agentbench.calls.network import ANYWHERE, parse_live
from agentbench.calls.run import RunOptions, RunState
from agentbench.capture.credentials import placeholder_keys
from agentbench.cassettes.location import Location
from agentbench.core.cancellation import Abort
from agentbench.core.errors import InputError, describe, shown
from agentbench.core.settings import CONFIG_VARIABLE
from agentbench.core.text import visible
from agentbench.reports import files, terminal
from agentbench.runner.episode import Attempt, finish_episode, open_episode
from agentbench.runtime.metagpt.aliases import metagpt_paths
from agentbench.suites.spec import EpisodeSpec

_INTERRUPTED = 130


def _check(options: Namespace) -> None:
    for path in (options.script, options.config):
        if path and not path.is_file():
            raise InputError(f"{path}: there is no such file.")
    try:
        list(map(parse_live, options.live))
    except ValueError as error:
        raise InputError(f"--live {error}") from None
    if options.record and not options.cassette:
        raise InputError("--record needs --cassette FILE to record into.")
    if not options.cassette and any(argument.partition("=")[0] == "--cassette" for argument in options.args):
        raise InputError(
            "Put --cassette before the script. After it, it would go to the script, and the run would be live."
        )


def _execute(script: Path, arguments: list[str]) -> tuple[int, str]:
    """Run the script as `python SCRIPT` would, and wait for its threads. Gives the exit code, and what was raised."""
    before = set(threading.enumerate())
    code, raised = _run_main(script, arguments)
    for thread in set(threading.enumerate()) - before if code != _INTERRUPTED else ():
        # An idle pool's threads end only when Python does.
        if not thread.daemon and not thread.name.startswith(("ThreadPoolExecutor", "asyncio_")):
            thread.join()
    return code, raised


def _run_main(script: Path, arguments: list[str]) -> tuple[int, str]:
    sys.argv = [str(script), *arguments]
    try:
        runpy.run_path(str(script), run_name="__main__")
    except SystemExit as error:
        if not isinstance(error.code, int | None):
            print(error.code, file=sys.stderr)
            return 1, str(error.code)
        return error.code or 0, f"exit code {error.code}" if error.code else ""
    except Abort:
        return 1, ""
    except InputError as error:
        print(f"agentbench: {visible(str(error))}", file=sys.stderr)
        return 1, str(error)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != str(script):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        return _INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1, describe(error)
    return 0, ""


def run(options: Namespace) -> int:
    _check(options)
    here, name = Path.cwd(), shown(options.script)
    folder = here / options.report if options.report else files.default_folder(here)
    if options.config:
        os.environ[CONFIG_VARIABLE] = str(options.config.resolve())
    with ExitStack() as stack:
        # A live run is a recording that nobody keeps.
        cassette = here / (options.cassette or Path(stack.enter_context(tempfile.TemporaryDirectory()), "live.yaml"))
        location = Location(cassette.parent, Path(cassette.name), named=True)
        mode = RunOptions(
            "replay" if options.cassette and not options.record else "record",
            root=options.script.resolve().parent,
            unconfined=options.agent_unconfined,
        )
        spec = EpisodeSpec(
            name, options.script, location, mode, live=tuple(options.live) if options.cassette else (ANYWHERE,)
        )
        sys.path.insert(0, str(options.script.resolve().parent))
        stack.enter_context(metagpt_paths())
        if options.cassette:
            stack.enter_context(placeholder_keys(options.script.resolve() if options.record else None))
        episode = stack.enter_context(open_episode(spec, RunState()))
        code, raised = (1, "") if episode.cancellation.problem else _execute(options.script, options.args)
        os.chdir(here)
        ending = KeyboardInterrupt(raised) if code == _INTERRUPTED else SystemExit(raised) if code else None
        record = finish_episode(spec, episode, Attempt(raised=ending))
    has_a_problem = record.status in ("error", "stale")
    code, reason = code or int(has_a_problem), f"Stale: {record.reason}." if record.mismatch else record.reason
    with closing(Run(References(here))) as whole:
        whole.add(replace(record, reason=visible(reason)), "failed" if code else "passed")
        results = whole.results(lambda *_: _record_command(options))
        files.write_report(folder, results, whole.traces)
    messages = [*([visible(reason)] if has_a_problem else []), f"Report: {shown(folder / 'report.html')}"]
    sys.stdout.flush()
    summary = terminal.render(results, messages, shutil.get_terminal_size().columns, sys.stderr.isatty())
    print(episode.redactor.scrub(f"\n{terminal.trace_tree(episode.trace)}\n{summary}"), end="", file=sys.stderr)
    return code


def _record_command(options: Namespace) -> str:
    config = ["--config", str(options.config)] if options.config else []
    config += [f"--live={address}" for address in options.live]
    cassette = ["--cassette", str(options.cassette), "--record"]
    return shlex.join(["agentbench", "run", *config, *cassette, shown(options.script), *options.args])
