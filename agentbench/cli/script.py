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
from pathlib import Path

from agentbench.documents import InputError, shown
from agentbench.evaluation.edits import find_edits
from agentbench.evaluation.locating import Sources
from agentbench.evaluation.results import PlainTest, Results
from agentbench.evaluation.scope import Scope, agent_scope, limits_only_note
from agentbench.evaluation.staleness import Staleness, staleness, why_stale
from agentbench.metagpt_paths import metagpt_paths
from agentbench.recording.errors import Halt
from agentbench.recording.paths import Location
from agentbench.recording.player import Player, Session
from agentbench.recording.secrets import placeholder_keys
from agentbench.reporting import files, terminal, tree
from agentbench.reporting.text import visible
from agentbench.reporting.traces import TraceStore
from agentbench.runtime.config import CONFIG_VARIABLE
from agentbench.runtime.context import Defaults
from agentbench.tracing.trace import describe

_INTERRUPTED = 130


def _check(options: Namespace) -> None:
    for path in (options.script, options.config):
        if path and not path.is_file():
            raise InputError(f"{path}: there is no such file.")
    if options.record and not options.cassette:
        raise InputError("--record needs --cassette FILE to record into.")
    if not options.cassette and any(argument.partition("=")[0] == "--cassette" for argument in options.args):
        raise InputError(
            "Put --cassette before the script. After it, it would go to the script, and the run would be live."
        )


def _execute(script: Path, arguments: list[str]) -> tuple[int, str]:
    """Run it as `python SCRIPT` would. Returns its exit code, and what it raised."""
    sys.argv = [str(script), *arguments]
    before = set(threading.enumerate())
    try:
        runpy.run_path(str(script), run_name="__main__")
    except SystemExit as error:
        if not isinstance(error.code, int | None):
            print(error.code, file=sys.stderr)
            return 1, str(error.code)
        return error.code or 0, f"exit code {error.code}" if error.code else ""
    except Halt:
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
    for thread in set(threading.enumerate()) - before:
        # An idle pool's threads end only when Python does.
        if not thread.daemon and not thread.name.startswith(("ThreadPoolExecutor", "asyncio_")):
            thread.join()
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
        session = Session("replay" if options.cassette and not options.record else "record")
        player = Player(Location(cassette.parent, Path(cassette.name), named=True), session)
        sys.path.insert(0, str(options.script.resolve().parent))
        stack.enter_context(metagpt_paths())
        if options.cassette:
            stack.enter_context(placeholder_keys())
        scope = stack.enter_context(agent_scope(player, Defaults()))
        code, raised = (1, "") if player.fault else _execute(options.script, options.args)
        os.chdir(here)
        stale = why_stale(player) if player.missed or not code else ""
        if code != _INTERRUPTED:
            player.save(crashed=bool(code))
    problem = player.fault or (stale and f"Stale: {stale}.")
    reason = player.secrets.scrub(visible(problem or raised))
    results = Results(tests=[PlainTest(name=name, outcome="failed" if code or problem else "passed", reason=reason)])
    if stale and not player.fault:
        _explain(results, scope, name, options)
    results.notes = limits_only_note(scope.limits_only)
    with closing(TraceStore()) as traces:
        traces.add((name,), scope.trace_line(test=name))
        files.write_report(folder, results, traces)
    messages = [*([reason] if problem else []), f"Report: {shown(folder / 'report.html')}"]
    sys.stdout.flush()
    summary = terminal.render(results, messages, shutil.get_terminal_size().columns, sys.stderr.isatty())
    print(player.secrets.scrub(f"\n{tree.render(scope.trace)}\n{summary}"), end="", file=sys.stderr)
    return code or int(bool(problem))


def _explain(results: Results, scope: Scope, name: str, options: Namespace) -> None:
    stale = Staleness.model_validate_json(staleness(scope, name, name))
    results.edits = find_edits([stale], Sources(Path.cwd()), several_tasks=False, flags=[])
    config = ["--config", str(options.config)] if options.config else []
    for edit in results.edits:
        edit.command = shlex.join(
            ["agentbench", "run", *config, "--cassette", str(options.cassette), "--record", name, *options.args]
        )
