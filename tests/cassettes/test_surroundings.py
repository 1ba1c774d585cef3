"""Today's date, and the project, home and temp folders, match their counterparts in a replay."""

import json
import shutil
import tempfile
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from askers import agent_on, statuses
from loopback import chunk, error, prompt_of

from agentbench.cassettes import counterparts, surroundings
from agentbench.cassettes.calls import FunctionCall
from agentbench.cassettes.matching import Matcher
from agentbench.fake.protocols import stream

TODAY = """
    import datetime
    today = datetime.date.fromisoformat(os.environ["TODAY"])
"""
FIRST, LATER = date(2031, 3, 1), date(2032, 11, 23)


@pytest.fixture
def on(monkeypatch):
    """Sets the day for us and for the agent. Gives the options of a run on that day."""

    def set_day(day):
        noon = datetime(day.year, day.month, day.day, 12).astimezone()
        monkeypatch.setattr(surroundings, "now", lambda: noon)
        monkeypatch.setenv("TODAY", day.isoformat())
        return {"started": noon.astimezone(UTC).isoformat()}

    return set_day


def asking(project, expression, **keys):
    agent_on(project, "requests", f"{TODAY}\n    def agent(task):\n        return ask({expression})", **keys)


def matches(recorded, asked, on):
    def call(text):
        return FunctionCall(name="t", arguments={"text": text})

    old = call(recorded)
    old.surroundings = surroundings.Surroundings(Path("/nowhere"), **on(FIRST)).to_store(old)
    now = surroundings.Surroundings(Path("/nowhere"), **on(LATER))
    return Matcher([old], named_in=now.named_in).take(call(asked))[1] is old


@pytest.mark.parametrize(
    "form",
    [
        "{0}",
        "{0:%Y%m%d}.log",
        "{0:%A, %B %d, %Y}",
        "{0:%a %b} {0.day} {0.year}",
        "{0:%B} {0.day}{1}, {0.year}",
        "{0} ({0:%A}) or {0:%d.%m.%Y}",
        "{0.month}/{0.day}/{0.year}",
        "今天是{0.year}年{0.month}月{0.day}日",
        "{0}T00:00:00",
        "since 2031-03-01 until {0}",
        "from {0} until 2032-11-23",
    ],
)
def test_today_matches_the_day_of_the_recording_and_no_other_day_does(on, form):
    days = (FIRST, LATER, LATER + timedelta(days=1), FIRST - timedelta(days=1))
    then, today, tomorrow, earlier = (counterparts.spelled(day, form) for day in days)
    assert matches(then, today, on)
    assert not (matches(then, tomorrow, on) or matches(earlier, today, on) or matches(then, f"{today}!", on))


def test_a_replay_on_another_day_has_the_same_results_and_a_recording_pays_nothing(project, direct, model, on):
    asking(project, 'f"Today is {today}."')
    assert direct.record(**on(FIRST)) == ["solved"]
    before = project.cassettes(), direct.column("calls_digest")
    model.take()
    runs = (lambda: direct.replay(**on(LATER)), lambda: direct.record(**on(LATER)))
    assert statuses(direct, model, *runs) == [("solved", 0)] * 2
    assert (project.cassettes(), direct.column("calls_digest")) == before


def test_a_typed_date_is_edited_even_if_it_was_and_is_todays(project, direct, on):
    asking(project, f'f"Prices are as of {FIRST}. Today is {{today}}."')
    direct.record(**on(FIRST))
    assert direct.replay(**on(LATER)) == ["solved"]
    project.edit("suites/my_agent.py", str(FIRST), str(LATER))
    assert direct.replay(**on(LATER)) == ["stale"]


def test_an_interrupted_recording_resumes_on_the_next_day(project, direct, model, on):
    asking(project, 'ask(f"Today is {today}.")')
    model.script("first", error(401), "right")
    runs = (lambda: direct.record(**on(FIRST)), lambda: direct.record(**on(LATER)), lambda: direct.replay(**on(LATER)))
    assert statuses(direct, model, *runs) == [("error", 2), ("solved", 1), ("solved", 0)]


def test_a_judged_answer_has_the_same_digest_on_any_day(project, direct, model, on):
    code = TODAY + '\n    def agent(task):\n        return f"{ask(task.prompt)} on {today}"'
    agent_on(project, "requests", code, scorers=[{"judge": "Is it right?"}])
    model.reply = lambda body: json.dumps({"reason": "yes", "pass": True, "passed": True}) + "\nVERDICT: PASS"
    direct.record(**on(FIRST))
    before = direct.column("answer_digest"), direct.column("calls_digest"), direct.column("status")
    direct.replay(**on(LATER))
    assert before[0] != [""]
    assert (direct.column("answer_digest"), direct.column("calls_digest"), direct.column("status")) == before


@pytest.fixture
def elsewhere(project, monkeypatch, tmp_path_factory):
    """Moves the project, and gives it another home and temp folder."""
    monkeypatch.setenv("HOME", str(project.path.parent))

    def move():
        project.forget_modules()
        root = tmp_path_factory.mktemp("elsewhere")
        project.path = shutil.copytree(project.path, root / "the project é")
        monkeypatch.chdir(project.path)
        monkeypatch.setenv("HOME", str(root))
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("temp")))

    return move


FOLDERS = """
    import tempfile

    def agent(task):
        with tempfile.TemporaryDirectory(prefix="job-") as made_up:
            open(f"{made_up}/draft", "w").close()
            paths = [f"{os.getcwd()}/pytest.ini", os.path.expanduser("~"), tempfile.gettempdir(), f"{made_up}/draft"]
            said = "".join(words("|".join(paths)))
            return "right" if ask(said).split("|") == paths else said
"""


def test_a_reply_names_this_runs_folders_even_where_a_stream_spells_them_out(project, direct, model, elsewhere):
    def reply(body):
        text = prompt_of(body)
        pieces = [chunk({"content": text[start : start + 5]}) for start in range(0, len(text), 5)]
        return stream([*pieces, chunk({}, "stop"), "data: [DONE]\n\n"]) if body.get("stream") else text

    model.reply = reply
    agent_on(project, "requests", FOLDERS)
    assert direct.record() == direct.replay() == ["solved"]
    digests = direct.column("calls_digest")
    elsewhere()
    assert (direct.replay(), direct.column("calls_digest")) == (["solved"], digests)
    project.edit("suites/my_agent.py", 'os.path.expanduser("~")', "os.getcwd()")
    assert direct.replay() == ["stale"]


def test_a_tools_result_names_this_runs_project_and_a_mere_word_of_a_reply_stays(project, direct, model, elsewhere):
    code = """
        @recorded
        def find(name):
            return os.path.abspath(name)

        def agent(task):
            return ask("Where?") if find("pytest.ini") == f"{os.getcwd()}/pytest.ini" else "elsewhere"
    """
    model.script("/tmp")
    agent_on(project, "requests", code, "/tmp")
    direct.record()
    elsewhere()
    assert direct.replay() == direct.replay(verify=True) == ["solved"]


def test_a_request_to_a_service_has_them_in_its_path_its_query_and_its_body(project, direct, service, on, elsewhere):
    code = """
    def agent(task):
        parts = {"file": os.path.abspath("a b"), "day": f"{today:%B %d, %Y}"}
        for body in ({"json": parts}, {"data": parts}, {"files": {"notes": str(parts)}}):
            requests.post(f"{os.environ['SHOP']}/days/{today}", params=parts, **body)
        return "right"
    """
    agent_on(project, "requests", TODAY + code, llm=None)
    assert direct.record(**on(FIRST)) == ["solved"]
    elsewhere()
    assert direct.replay(**on(LATER)) == ["solved"]


@pytest.mark.slow
def test_pytests_own_temp_folder(project, model):
    test = """
        import asyncio
        from agentbench import LLM

        def test_it(agent_trace, tmp_path):
            assert asyncio.run(LLM(model="m").aask(f"{tmp_path}/notes.txt")) == f"{tmp_path}/notes.txt"
    """
    project.write("test_it.py", test)
    model.reply = prompt_of
    for flags in (["--agent-record"], []):
        assert project.pytester.run(*project.command(*flags)).ret == 0
    assert len(model.requests) == 1
