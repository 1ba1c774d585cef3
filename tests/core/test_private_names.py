import pytest
from projects import questions

from agentbench.core.private_names import require_private_names

AGENT = """
import os, aiohttp

async def agent(task):
    async with aiohttp.ClientSession() as session:
        await session.post(os.environ["OPENAI_BASE_URL"] + "/chat/completions", json={"model": "m", "messages": []})
    return "right"
"""


@pytest.fixture(autouse=True)
def _checked_again():
    require_private_names.cache_clear()


@pytest.mark.parametrize("package", ["aiohttp", "botocore", "pytest", "vcrpy"])
def test_the_installed_version_has_them(package):
    assert require_private_names(package) is None


@pytest.mark.parametrize(
    ("name", "package"), [("aiohttp.StreamReader._wait", "aiohttp"), ("vcr.stubs.aiohttp_stubs.MockStream", "vcrpy")]
)
def test_a_name_that_has_moved_fails_only_the_agents_that_need_it(project, model, monkeypatch, name, package):
    monkeypatch.delattr(name)
    project.suite(AGENT, name="a", tasks=questions(1))
    project.record()
    assert project.column("status") == ["error"]
    assert f'which has no {name}. Upgrade agentbench, or run: pip install "{package}<=' in project.column("reason")[0]
    project.suite(name="a", tasks=questions(1))
    project.record().assert_outcomes(passed=1)


def test_a_pytest_that_has_changed_still_runs_plain_tests(project):
    moved = "import pytest\nkind = pytest.PytestPluginManager\n"
    project.write("moved.py", moved + "del kind._importconftest\nkind._loadconftestmodules = lambda *_, **__: None")
    project.write("test_plain.py", "def test_it(): pass")
    plain = [word for word in project.command("-p", "moved", "test_plain.py") if word != "--agent-trace"]
    assert project.pytester.run(*plain).ret == 0
    project.suite()
    run = project.run_apart("-p", "moved", "suites")
    assert run.ret != 0
    assert "has no pytest.PytestPluginManager._importconftest" in run.stdout.str() + run.stderr.str()
