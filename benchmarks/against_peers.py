"""Replays the same episodes on agentbench, Inspect AI and pydantic-evals with vcrpy, in one run."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import HERE, Took, pytest_command, replayed, require_solved, timed, write_project
from workload import ScriptedModel

PEERS = {
    "Inspect AI": ("inspect_side.py", ["inspect-ai", "openai"]),
    "pydantic-evals with vcrpy": ("pydantic_evals_side.py", ["pydantic-evals", "vcrpy", "openai"]),
}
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=1000)
    episodes = parser.parse_args().episodes
    model = ScriptedModel()
    took: dict[tuple[str, str], Took] = {}
    with tempfile.TemporaryDirectory() as temporary:
        folder = write_project(Path(temporary), episodes)
        ours = [
            python_with("agentbench", ["pytest-agentbench", "openai"], "-e", str(HERE.parent)),
            *pytest_command()[1:],
        ]
        timed([*ours, "--agent-record", "--agent-trace"], folder, model)
        for name, agent in OURS.items():
            for kind, scorer in KINDS.items():
                write_project(folder, episodes, agent=f"bench_agents:{agent}", scorers=[scorer])
                timed([*ours, "--agent-accept"], folder, model)  # so that the gate has its work to do
                took[name, kind] = replayed([*ours, "--agent-trace"], folder, model)
                require_solved(folder, episodes)
        for name, (script, packages) in PEERS.items():
            command = [python_with(script, packages), str(HERE / "peers" / script), "suites/tasks.jsonl"]
            variables = {"BENCH_BASE_URL": model.url, "BENCH_API_KEY": "none"}
            timed([*command, "plain"], folder, model, **variables)  # fills its cache
            for kind in KINDS:
                took[name, kind] = replayed([*command, kind], folder, model, **variables)
    print(f"\n| {episodes:,} episodes | " + " | ".join(f"{kind}: CPU s | wall s | less CPU" for kind in KINDS) + " |")
    print("|:--|" + "--:|" * 3 * len(KINDS))
    for name in (*OURS, *PEERS):
        cells = []
        for kind in KINDS:
            own, faster_peer = took[name, kind], min(took[peer, kind].cpu for peer in PEERS)
            cells += [f"{own.cpu:.1f}", f"{own.wall:.1f}", f"{faster_peer / own.cpu:.1f}x" if name in OURS else ""]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
