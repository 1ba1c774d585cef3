"""Replays the same episodes on agentbench, Inspect AI and pydantic-evals with vcrpy, in one run.

We aim for 4 times (plain) and 5 times (code) less CPU than the fastest peer, and miss both. The floor alone takes
half or more of the plain allowance, and our imports most of the rest. No other part is large enough to close the gap.
docs/performance.md has the figures and the profile.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from measuring import HERE, Took, pytest_command, replayed, require_solved, timed, write_project
from scripted import ScriptedModel

PYDANTIC_EVALS = ("pydantic_evals_side.py", ["pydantic-evals", "vcrpy", "openai"])
PEERS = {
    "Inspect AI": ("inspect_side.py", ["inspect-ai", "openai"], []),
    "pydantic-evals with vcrpy, one client": (*PYDANTIC_EVALS, []),
    "pydantic-evals with vcrpy, a client a case": (*PYDANTIC_EVALS, ["client-a-case"]),
}
FLOOR = "the floor"
SECONDS_A_TURN = 15
"""A short replay is repeated for this long, since one slow spell can cover the whole of it."""
OURS = {"agentbench, built-in client": "built_in", "agentbench, openai SDK": "on_the_sdk"}
KINDS = {"plain": "contains", "code": "tests"}


def python_with(name: str, packages: list[str], *options: str) -> str:
    """Each contender has an environment of its own, with nothing else in it."""
    environment = HERE / ".environments" / Path(name).stem
    python = str(environment / "bin/python")
    if not (environment / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", *(options or packages)], check=True)
        (environment / "ready").touch()
    version = f"import importlib.metadata as m; print(*(f'{{p}} {{m.version(p)}}' for p in {packages}), sep=', ')"
    subprocess.run([python, "-c", version], check=True)
    return python


def contenders(root: Path, episodes: int, model: ScriptedModel) -> dict[tuple[str, str], Callable[[], Took]]:
    """For each contender and kind of scorer, its replay: recorded, and ready to be timed."""
    python = python_with("agentbench", ["pytest-agentbench", "openai"], "-e", str(HERE.parent))
    ours = [python, *pytest_command("--agent-trace")[1:]]
    recorded = write_project(root / "recorded", episodes)
    timed([*ours, "--agent-record"], recorded, model)

    def replay_ours(folder: Path) -> Took:
        took = replayed(ours, folder, model)
        require_solved(folder, episodes)
        return took

    replays = {}
    for (name, agent), (kind, scorer) in product(OURS.items(), KINDS.items()):
        folder = shutil.copytree(recorded, root / f"{agent}-{kind}")
        write_project(folder, episodes, agent=f"bench_agents:{agent}", scorers=[scorer])
        timed([*ours, "--agent-accept"], folder, model)  # so that the gate has its work to do
        replays[name, kind] = partial(replay_ours, folder)
    for name, (script, packages, arguments) in PEERS.items():
        command = [python_with(script, packages), str(HERE / "peers" / script), "suites/tasks.jsonl"]
        variables = {"BENCH_BASE_URL": model.url, "BENCH_API_KEY": "none"}
        timed([*command, "plain"], recorded, model, **variables)  # fills its cache
        for kind in KINDS:
            replays[name, kind] = partial(replayed, [*command, kind, *arguments], recorded, model, **variables)
    floor = [python, "-m", "pytest", "-q", "-p", "floor", "suites/"]
    for kind in KINDS:
        replays[FLOOR, kind] = partial(replayed, floor, recorded, model, FLOOR=kind, PYTHONPATH=str(HERE))
    return replays


def print_table(episodes: int, runs: dict[tuple[str, str], list[Took]]) -> None:
    cpu = {key: median(run.cpu for run in each) for key, each in runs.items()}
    print(f"\n| {episodes:,} episodes | " + " | ".join(f"{kind}: CPU s | wall s | less CPU" for kind in KINDS) + " |")
    print("|:--|" + "--:|" * 3 * len(KINDS))
    for name in (*OURS, *PEERS, FLOOR):
        cells = []
        for kind in KINDS:
            own, fastest_peer = runs[name, kind], min(cpu[peer, kind] for peer in PEERS)
            cells += [
                f"{cpu[name, kind]:.1f} ({min(own).cpu:.1f} to {max(own).cpu:.1f})",
                f"{median(run.wall for run in own):.1f}",
                "" if name in PEERS else f"{fastest_peer / cpu[name, kind]:.1f}x",
            ]
        print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        replays = contenders(Path(temporary), options.episodes, ScriptedModel())
        runs: dict[tuple[str, str], list[Took]] = {key: [] for key in replays}
        # They take turns, so that a slow spell of the machine does not fall on one alone.
        for _, (key, replay) in product(range(options.rounds), replays.items()):
            turn_ends = time.monotonic() + SECONDS_A_TURN
            while time.monotonic() < turn_ends:
                runs[key].append(replay())
    print_table(options.episodes, runs)


if __name__ == "__main__":
    main()
