"""A pytest plugin that does only what any replay of this design has to, as a bound on what tuning could gain.

An episode is a pytest item, a pass of libyaml over its cassette and an event loop. With FLOOR=code it is also a fork
of a bare Python. Nothing is matched, traced, scored, confined or reported.
"""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
import yaml

_FORK_SERVER = """
import os, sys
for line in sys.stdin:
    if not os.fork():
        exec(eval(line), {})
        os._exit(0)
    print(os.wait()[1], flush=True)
"""


class Suite(pytest.File):
    server: subprocess.Popen[str] | None = None

    def collect(self) -> Iterator["Episode"]:
        for line in self.path.with_name("tasks.jsonl").read_text().splitlines():
            task = json.loads(line)
            episode = Episode.from_parent(self, name=task["id"])
            episode.program = "\n".join([f"def f(x): return {task['expected']}", *task["tests"]])
            yield episode

    def setup(self) -> None:
        if os.environ["FLOOR"] == "code":
            pipe = subprocess.PIPE
            self.server = subprocess.Popen([sys.executable, "-Sc", _FORK_SERVER], stdin=pipe, stdout=pipe, text=True)
            self.addfinalizer(self.server.communicate)


class Episode(pytest.Item):
    parent: Suite
    program: str

    def runtest(self) -> None:
        text = Path(f"cassettes/bench/m/default/{self.name}.0.yaml").read_text()
        assert list(iter(yaml.CSafeLoader(text).get_event, None))
        loop = asyncio.new_event_loop()
        loop.run_until_complete(asyncio.sleep(0))
        loop.close()
        if server := self.parent.server:
            print(repr(self.program), file=server.stdin, flush=True)
            assert server.stdout.readline() == "0\n"


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Suite | None:
    return Suite.from_parent(parent, path=file_path) if file_path.name.endswith(".suite.yaml") else None
