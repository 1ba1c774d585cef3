"""An edit to what a recorded tool used makes its episodes stale, and no other edit does."""

import cProfile
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from loopback import prompt_of
from projects import ROOT, questions

from agentbench.calls.definitions import Definitions

AGENT = """
from agentbench import recorded
{}

def agent(task):
    return "right" if look(task.id) else "wrong"
"""
CALLS_HELPER = "import helper\n@recorded\ndef look(key): return helper.find(key)"
READ = "from pathlib import Path\ndef read(name='doc.txt'): return Path(name).read_text()\n"

# In each, `look` gives something that depends on the text "old".
IN_THE_TOOLS_MODULE = {
    "body": "@recorded\ndef look(key): return 'old'",
    "default": "TEXT = 'old'\n@recorded(ignore=['text'])\ndef look(key, text=TEXT): return text",
    "decorator": "def tag(t): return lambda f: lambda k: t\n@recorded\n@tag('old')\ndef look(key): return key",
    "lambda": "look = recorded(lambda key: 'old')",
    "closure": "def make(text):\n @recorded\n def look(key): return text\n return look\nlook = make('old')",
    "self": (
        "class Base:\n @recorded\n def look(self, key): return self.TEXT\n"
        "class Own(Base):\n TEXT = 'old'\nlook = Own().look"
    ),
    "decorated inner tool": (
        "def tag(t): return lambda f: lambda: t\n@tag('old')\n@recorded\ndef inner(): pass\n"
        "@recorded\ndef look(key): return inner()"
    ),
    "effects": "@recorded(effects=True)\ndef look(key): return 'old'",
    "pure": "@recorded(pure=True)\ndef look(key): return 'old'",
    "async": (
        "import asyncio\nclass A:\n async def go(self): return 'old'\n"
        "@recorded\nasync def inner(a): return await asyncio.create_task(a())\n"
        "def look(key): return asyncio.run(inner(A().go))"
    ),
    "old pool": (
        "from concurrent.futures import ThreadPoolExecutor\nPOOL = ThreadPoolExecutor(1)\nPOOL.submit(int).result()\n"
        "def job(): return 'old'\n@recorded\ndef inner(f): return POOL.submit(f).result()\n"
        "def look(key): return inner(job)"
    ),
    "thread": (
        "import threading\ndef job(): return 'old'\n@recorded\n"
        "def inner(f):\n (t := threading.Thread(target=f)).start()\n t.join()\n return 1\n"
        "def look(key): return inner(job)"
    ),
}
IN_A_HELPER = {
    "function": "def find(key): return 'old'",
    "constant of a constant": "A = 'old'\nB = A * 2\ndef find(key): return B",
    "filled": "ROWS = {}\nfor k in 'ab':\n ROWS[k] = 'old'\ndef find(key): return ROWS",
    "filled by a function": "ROWS = []\ndef fill(text): ROWS.append(text)\nfill('old')\ndef find(key): return ROWS",
    "class constant": "class Limits:\n TEXT = 'old'\ndef find(key): return Limits.TEXT",
    "constructor": "class S:\n def __init__(self, t): self.t = t\nSTORE = S('old')\ndef find(key): return STORE.t",
    "cache": "from functools import *\ndef make(): return 'old'\n@cache\ndef a(): return make()\nfind = lambda k: a()",
    "cached property": (
        "import functools\nclass S:\n @functools.cached_property\n def rows(self): return self.build()\n"
        " def build(self): return 'old'\nSTORE = S()\ndef find(key): return STORE.rows"
    ),
    "registry": "ALL = {}\ndef add(f): ALL[1] = f\n@add\ndef a(): return 'old'\ndef find(key): return ALL[1]()",
    "conditional": "if 'old' > 'o':\n def find(key): return 1\nelse:\n def find(key): return 2",
    "computed name": "import sys\nq0 = q1 = 'old'\ndef find(key): return globals()[key]",
}
IMPORTS = {
    "from": "from shop.texts import TEXT\ndef find(key): return TEXT",
    "dotted": "import shop.texts\ndef find(key): return shop.texts.TEXT",
    "renamed": "from shop import texts as t\ndef find(key): return t.TEXT",
    "handed on": "from shop import TEXT\ndef find(key): return TEXT",
    "star": "from shop.texts import *\ndef find(key): return TEXT",
    "late": "def find(key):\n from shop.texts import TEXT\n return TEXT",
    "by name": "import importlib\ndef find(key): return importlib.import_module('shop.texts').TEXT",
}
READERS = {
    "in the call": "def find(key): return read()",
    "at import": "DOC = read()\ndef find(key): return DOC",
    "with": "with open('doc.txt') as file:\n DOC = file.read()\ndef find(key): return DOC",
    "default": "def find(key, doc=read()): return doc",
    "cache": "import functools\n@functools.cache\ndef get(): return read()\ndef find(key): return get()",
    "wrapped": "import functools\nget = functools.cache(read)\ndef find(key): return get()",
    "global": "DOC = None\ndef find(key):\n global DOC\n if not DOC:\n  text = read()\n  DOC = text\n return DOC",
    "attribute": (
        "class S:\n doc = None\n def get(self):\n  self.doc = self.doc or read()\n  return self.doc\n"
        "STORE = S()\ndef find(key): return STORE.get()"
    ),
    "library's cache": (
        "import jinja2\nENV = jinja2.Environment(loader=jinja2.FileSystemLoader('.'))\n"
        "def find(key): return ENV.get_template('doc.txt').render()"
    ),
    "thread": "import asyncio\ndef find(key): return asyncio.run(asyncio.to_thread(Path('doc.txt').read_text))",
    "child": "import subprocess\ndef find(key): return subprocess.check_output('cat doc.txt', shell=True, text=True)",
}
SOLVED, STALE = ["solved"] * 2, ["stale"] * 2


def start(project, direct, tool=CALLS_HELPER, helper=""):
    project.suite(AGENT.format(tool), llm=None)
    project.write("suites/helper.py", helper)
    assert direct.record() == direct.replay() == SOLVED


def assert_noticed(project, direct, file):
    project.edit(file, "old", "newer")
    assert direct.replay() == STALE
    assert all(f"uses {file}," in reason for reason in direct.column("reason"))
    assert direct.record() == direct.replay() == SOLVED


@pytest.mark.parametrize("kind", IN_THE_TOOLS_MODULE)
def test_an_edit_beside_the_tool(project, direct, kind):
    start(project, direct, IN_THE_TOOLS_MODULE[kind])
    assert_noticed(project, direct, "suites/my_agent.py")


@pytest.mark.parametrize("kind", IN_A_HELPER)
def test_an_edit_in_a_helper(project, direct, kind):
    start(project, direct, helper=IN_A_HELPER[kind])
    assert_noticed(project, direct, "suites/helper.py")


@pytest.mark.parametrize("kind", IMPORTS)
def test_an_imported_constant(project, direct, kind):
    project.write("suites/shop/__init__.py", "from .texts import TEXT")
    project.write("suites/shop/texts.py", "TEXT = 'old'\nOTHER = 1")
    start(project, direct, helper=IMPORTS[kind])
    project.edit("suites/shop/texts.py", "1", "2")
    assert direct.replay() == SOLVED
    assert_noticed(project, direct, "suites/shop/texts.py")


def test_a_constant_that_another_module_sets(project, direct):
    start(project, direct, f"{CALLS_HELPER}\nhelper.TEXT = 'old'", "TEXT = ''\ndef find(key): return TEXT")
    assert_noticed(project, direct, "suites/my_agent.py")


@pytest.mark.parametrize("kind", READERS)
def test_a_file_that_it_reads(project, direct, kind):
    project.write("doc.txt", "old")
    project.write("prompt.txt", "one")
    start(project, direct, helper=f"{READ}PROMPT = open('prompt.txt').read()\n{READERS[kind]}")
    project.write("prompt.txt", "another")
    assert direct.replay() == SOLVED
    assert_noticed(project, direct, "doc.txt")


def test_only_the_episode_that_read_a_file_is_stale(project, direct):
    for name in ("q0", "q1", "prompt"):
        project.write(name, "old")
    start(project, direct, helper=f"{READ}PROMPT = read('prompt')\ndef find(key): return read(key)")
    project.write("q0", "newer")
    project.write("prompt", "newer")
    assert direct.replay() == ["stale", "solved"]


def test_other_edits_change_nothing(project, direct):
    helper = """
        import logging
        from os.path import basename
        PROMPT, log = "one", logging.getLogger()
        LIMIT = 3

        class Store:
            def search(self, key):
                'Looks it up.'
                log.info(f"{key}" ' is sought')
                return basename(key)[:LIMIT]

            def other(self):
                return "first"

        def find(key):
            return Store().search(key)

        def unrelated():
            log.info("first")
    """
    project.write("suites/helper.py", helper)
    start(project, direct, helper=helper)
    for old, new in [
        ("first", "second"),
        ("Looks it up.", "Finds it."),
        ("import basename", "import dirname, basename"),
        ("LIMIT = 3", "# why\nADDED = 1\nLIMIT = (\n  3\n)"),
        ("""f"{key}" ' is sought\'""", "f'{key} is sought',"),
        ("\n", "\r\n"),
    ]:
        project.edit("suites/helper.py", old, new)
    project.edit("suites/my_agent.py", '"wrong"', '"bad"')
    assert direct.replay() == SOLVED


def test_a_tool_inside_the_agent_does_not_depend_on_the_rest_of_it(project, direct):
    code = """
        from agentbench import recorded

        def agent(task):
            prompt = "first"
            text = "old"

            def announce(function):
                return function

            @announce
            @recorded
            def look():
                return text

            return look() and "right"
    """
    project.suite(code, llm=None)
    direct.record()
    project.edit("suites/my_agent.py", "first", "second")
    project.edit("suites/my_agent.py", "return function", "return lambda: function()")
    assert direct.replay() == SOLVED
    assert_noticed(project, direct, "suites/my_agent.py")


def test_a_new_method_that_overrides_a_used_one(project, direct):
    helper = "class A:\n def go(self): return 1\nclass B(A):\n def other(self): pass\ndef find(key): return B().go()"
    start(project, direct, helper=helper)
    project.edit("suites/helper.py", "other", "go")
    assert direct.replay() == STALE


@pytest.mark.parametrize(
    "look",
    ["[p.name for p in Path('docs').rglob('*.md')]", "Path('docs/b.md').exists()", "os.path.isfile('docs/b.md')"],
)
def test_a_file_that_appears_or_goes(project, direct, look):
    project.write("docs/a.md", "a")
    start(project, direct, helper=f"import os\nfrom pathlib import Path\ndef find(key): return [{look}]")
    path = project.write("docs/b.md", "b")
    assert direct.replay() == STALE
    assert "docs/b.md" in direct.column("reason")[0]
    assert direct.record() == direct.replay() == SOLVED
    path.unlink()
    assert direct.replay() == STALE


@pytest.mark.parametrize("in_a_repository", [True, False])
def test_what_git_ignores_does_not_count(project, direct, in_a_repository):
    project.write(".gitignore", "*.log\nlocal.py\n")
    for name in ("docs/a.md", "docs/a.log", "suites/local.py"):
        project.write(name, "TEXT = 'old'")
    if in_a_repository:
        project.commit()
    start(
        project, direct, helper=f"{READ}import local\nfind = lambda k: [local.TEXT, *map(read, Path('docs').glob('*'))]"
    )
    for name in ("docs/a.log", "docs/b.log", "suites/local.py"):
        project.write(name, "TEXT = 'newer'")
    assert direct.replay() == SOLVED
    assert_noticed(project, direct, "docs/a.md")
    assert b".log" not in b"".join(project.cassettes().values())


def test_a_tracked_file_counts_although_a_rule_matches_it(project, direct):
    project.write("doc.txt", "old")
    project.commit()
    project.write(".gitignore", "*.txt")
    start(project, direct, helper=READ + READERS["in the call"])
    assert_noticed(project, direct, "doc.txt")


def test_without_git_and_with_an_environment_in_the_project(project, direct, monkeypatch):
    monkeypatch.setenv("PATH", "")
    for name in ("doc.txt", "env/pyvenv.cfg", "env/share/words", ".env"):
        project.write(name, "old")
    start(project, direct, helper=f"{READ}def find(key): return [read(), read('env/share/words'), read('.env')]")
    project.write("env/share/words", "newer")
    project.write(".env", "newer")
    assert direct.replay() == SOLVED
    assert_noticed(project, direct, "doc.txt")


def test_files_that_episodes_write_are_state(project, direct):
    tool = """
import os, pathlib, sqlite3, uuid

@recorded
def before():
    with sqlite3.connect("shop.db") as db:
        db.execute("insert into t values (1)")
    db.close()
    return [pathlib.Path("notes").read_text(), open("log").close(), len(os.listdir())]

@recorded
def after():
    pathlib.Path("notes").write_text(uuid.uuid4().hex)
    pathlib.Path("made").write_text("")

def look(key):
    return [before(), after(), pathlib.Path("log").write_text(uuid.uuid4().hex)]
"""
    project.write("notes", "")
    project.write("log", "")
    with closing(sqlite3.connect("shop.db")) as db:
        db.execute("create table t (x)")
    start(project, direct, tool)
    for name in ("made", "shop.db"):
        (project.path / name).unlink()
    assert direct.replay() == SOLVED


def test_a_file_that_the_agent_builds_for_the_tool_is_compared(project, direct):
    project.write("doc.txt", "old")
    tool = f"{READ}@recorded\ndef search(): return read('index')\n"
    start(project, direct, tool + "def look(key): return [Path('index').write_text(read()), search()]")
    project.write("doc.txt", "newer")
    assert direct.replay() == STALE


@pytest.mark.slow
def test_an_edit_during_the_recording_is_not_taken_for_what_ran(project, direct, model):
    project.suite(
        "from agentbench import LLM, recorded\nimport helper\n@recorded\ndef look(): return helper.TEXT\n"
        "async def agent(task): return [await LLM().aask('go'), look()][0]",
        tasks=questions(1),
    )
    project.write("suites/helper.py", "TEXT = 'old'")
    model.reply = lambda body: subprocess.check_output(
        "echo TEXT=1 > suites/helper.py; echo right", shell=True, text=True
    )
    assert (direct.record(), direct.replay()) == (["solved"], ["stale"])


def test_a_tracer_and_a_profiler_go_on(project, direct):
    lines, usual = [], sys.gettrace()
    sys.settrace(lambda frame, *_: lines.append(frame.f_code.co_name))
    try:
        with cProfile.Profile():
            profiler = sys.getprofile()
            start(project, direct, IN_THE_TOOLS_MODULE["thread"])
            assert sys.getprofile() is profiler
    finally:
        sys.settrace(usual)
    assert "inner" in lines
    assert_noticed(project, direct, "suites/my_agent.py")


ASKS = """
from agentbench import LLM, recorded
import helper

@recorded
def lookup_order(key):
    return helper.status(key)

async def agent(task):
    try:
        status = lookup_order(task.id)
    except Exception as error:
        status = str(error)
    return await LLM().aask(f"Order: {status} {task.prompt}")
"""


@pytest.fixture
def shop(project):
    project.suite(ASKS, concurrency=2)
    project.write("q0.txt", "shipped\n")
    project.write("q1.txt", "shipped\n")
    project.write("suites/helper.py", f"{READ}def status(key):\n    return read(key + '.txt')\n")
    project.record("--agent-accept").assert_outcomes(passed=2)
    return project


@pytest.mark.slow
def test_recording_runs_the_tool_again_and_pays_only_for_another_result(shop, model):
    shop.edit("suites/helper.py", "key + '.txt'", "f'{key}.txt'")
    shop.write("q1.txt", "lost\n")
    result = shop.run()
    result.stdout.fnmatch_lines(
        [
            "1. The tool lookup_order uses status in suites/helper.py, which changed",
            "*Reaches 2 episodes*",
            "2. The tool lookup_order reads q1.txt, which changed",
            "*Reaches 1 episode*",
            "Record with: pytest suites/s.suite.yaml --agent-record",
        ]
    )
    assert (result.ret, shop.run("--agent-verify").ret, shop.record().ret, shop.run().ret) == (1, 1, 0, 0)
    assert [prompt_of(request)[:11] for request in model.requests[2:]] == ["Order: lost"]


@pytest.mark.slow
@pytest.mark.parametrize("argument", ["task.id", "task.prompt"])
def test_a_tool_that_an_edit_broke_is_recorded_only_on_request(shop, model, argument):
    cassettes = shop.cassettes()
    shop.edit("suites/my_agent.py", "task.id", argument)
    shop.edit("suites/helper.py", "return read(key + '.txt')", "raise RuntimeError('broken')")
    shop.edit("suites/my_agent.py", "Order: ", "The order: ")
    for _ in range(2):
        result = shop.record("--agent-accept")
        result.stdout.fnmatch_lines(["*lookup_order worked when it was recorded, but after an edit it raised Runt*"])
        assert (result.ret, shop.cassettes(), len(model.requests)) == (1, cassettes, 2)
    assert (shop.record("--agent-verify").ret, shop.run().ret) == (0, 0)


@pytest.mark.slow
def test_a_tool_that_is_called_at_import(project):
    project.suite(
        f"from agentbench import recorded\n{CALLS_HELPER}\nFOUND = look(1)\ndef agent(task): return FOUND", llm=None
    )
    project.write("suites/helper.py", "def find(key): return 'right'")
    assert project.record("--agent-accept").ret == 0
    project.edit("suites/helper.py", "right", "mistaken")
    result = project.run()
    assert result.ret != 0
    assert "suites/helper.py" in result.stdout.str()
    project.record()
    assert project.column("actual") == ["mistaken"] * 2


@pytest.mark.slow
def test_a_checkout_elsewhere_with_other_line_ends_replays(shop, monkeypatch):
    copy = shutil.copytree(shop.path, Path(f"{shop.path}-copy"))  # a name under which its modules are forgotten too
    for path in (copy / "q0.txt", copy / "suites/helper.py"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (copy / "pytest.ini").unlink()
    shop.write("q0.txt", "lost")
    monkeypatch.chdir(copy / "suites")
    shop.run().assert_outcomes(passed=2)
    (copy / "q0.txt").write_text("lost")
    shop.run().assert_outcomes(passed=1, failed=1)


@pytest.mark.slow
def test_in_an_older_cassette_its_digest_decides_until_it_is_verified(project, model):
    shutil.copytree(ROOT / "tests/data/released_2", project.path, dirs_exist_ok=True)
    project.edit("test_tools.py", 'raise ERRORS[name]("from a tool")', 'raise ERRORS[name]("from a " + "tool")')
    project.run("test_tools.py").stdout.fnmatch_lines(["*The tool fail_with uses test_tools.py, which changed"])
    shutil.copy(ROOT / "tests/data/released_2/test_tools.py", project.path)
    assert project.record("test_tools.py", "--agent-verify").ret == 0
    project.edit("test_tools.py", "error.__name__:", "error.__qualname__:")
    project.run("test_tools.py").stdout.fnmatch_lines(["*The tool fail_with uses ERRORS in test_tools.py*"])
    assert model.requests == []


SYNTAX = r"""
class A(B, metaclass=M):
    x: int = 1
    async def f(self, a=1.0, /, *b, c: "C" = b"\xff", **d):
        match a:
            case [1, *rest] | {"k": None, **rest} if rest: pass
        return [f"{a!r:>{c}} and {a=}" "\N{BULLET}{{" f"{a:.2f}{a:}", u"\U0001fae8", {**d, 1: ...}, lambda: (yield)]
"""


def test_digests_are_the_same_on_every_python():
    digests = [Definitions(SYNTAX.encode()).digest(name) for name in ("A", "A.f")]
    assert digests == ["bf792b6261acf879", "08b04bf71a8e6d8c"]
