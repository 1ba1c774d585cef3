"""What a stale run advises has been tried, and recording is advised only where it can help."""

import pytest
from askers import agent_on

from agentbench.analysis.edits.grouping import find_edits
from agentbench.analysis.edits.locating import SourceFiles
from agentbench.analysis.edits.staleness import staleness
from agentbench.reports.edit_wording import record_commands

AGENT = "suites/my_agent.py"
HELPERS = """
    import random, uuid

    def post(**more):
        requests.post(url(), json={"model": "m", "messages": [{"role": "user", "content": "Go."}], **more})

    def shop(path, method="POST", **parts):
        return requests.request(method, os.environ["SHOP"] + path, **parts)

    @recorded
    def look(**arguments):
        return "found"

    def agent(task):
"""


def doing(project, *lines, **keys):
    agent_on(project, "requests", HELPERS + "".join(f"        {line}\n" for line in (*lines, 'return "right"')), **keys)


def edits_of(project, direct):
    assert direct.replay() == ["stale"]
    return find_edits(list(map(staleness, direct.records)), SourceFiles(project.path), False, lambda *_: "record")


def match_of(edits):
    names = {name for edit in edits for name in edit.match}
    return {name: sorted(value for edit in edits for value in edit.match.get(name, ())) for name in names}


@pytest.mark.parametrize(
    ("line", "match"),
    [
        (
            'post(messages=[{"role": "user", "content": "Go.", "meta": {"at": time.time()}}])',
            {"ignore": ["messages.meta.at"]},
        ),
        (
            'post(messages=[{"role": "user", "content": [{"type": "clock", "at": time.time_ns()}, '
            '{"type": "text", "text": f"{uuid.uuid4()}"}]}])',
            {"ignore": ["messages.content.at"], "mask": ["uuid"]},
        ),
        ("post(seed=random.getrandbits(60))", {"ignore": ["seed"]}),
        ('ask(f"Ticket {os.urandom(12).hex()}.")', {"mask": [r"\b[0-9a-f]{24}\b"]}),
        ('post(messages=[{"role": "tool", "content": f"Made {uuid.uuid4()}"}])', {"mask": ["uuid"]}),
        ("look(at=time.time_ns(), what=1)", {"ignore": ["look.arguments.at"]}),
        ('shop(f"/orders/{uuid.uuid4()}", json={"at": time.time_ns()})', {"ignore": ["at"], "mask": ["uuid"]}),
        ('shop("/orders", "GET", params={"t": time.time_ns()})', {"mask": ["time"]}),
        ('shop("/orders", data={"ref": f"Z9{os.urandom(30).hex().upper()}"})', {"ignore": ["ref"]}),
    ],
)
def test_the_advice_cures_it(project, direct, service, line, match):
    doing(project, line)
    direct.record()
    edits = edits_of(project, direct)
    assert (match_of(edits), record_commands(edits)) == (match, [])
    doing(project, line, match=match)
    assert direct.replay() == ["solved"]


@pytest.mark.parametrize(
    ("added", "ignore"),
    [
        ('{"store": false, "stream_options": {"include_usage": true}}', ["store", "stream_options"]),
        ('{"tools": [{"function": {"name": "f", "strict": false}}]}', ["tools.function.strict"]),
        ('{"tools": [{"function": {"name": "f", "description": "Does it."}}]}', None),
        ('{"response_format": {"type": "json_object"}}', None),
        ('{"store": false, "top_k": 4}', None),
    ],
)
def test_a_parameter_that_a_new_sdk_adds_is_to_be_ignored(project, direct, monkeypatch, added, ignore):
    line = 'post(**{"tools": [{"function": {"name": "f"}}], "top_k": 3} | json.loads(os.environ.get("SDK", "{}")))'
    doing(project, line)
    direct.record()
    monkeypatch.setenv("SDK", added)
    match = match_of(edits_of(project, direct))
    assert match.get("ignore") == ignore
    doing(project, line, match=match)
    assert direct.replay() == ["solved" if ignore else "stale"]


@pytest.mark.parametrize(
    ("line", "old", "new", "kind"),
    [
        ("post(top_k=1)", "top_k=1", "top_k=1, store=True", "parameter"),
        ("post(seed=1000)", "1000", "9000", "parameter"),
        ("look(ratio=0.123456)", "0.123456", "0.654321", "tool_arguments"),
        ('shop("/refunds", json={"until": "2020-01-01"})', "2020-01-01", "2021-02-02", "request"),
        ('shop("/refunds", json={"order": ask("Which?").split()[0]})', "[0]", "[1]", "request"),
    ],
)
def test_an_edit_that_looks_like_chance_gets_no_advice_that_would_hide_it(
    project, direct, model, service, line, old, new, kind
):
    model.script("0a1b2c3d-0000-4000-8000-0123456789ab 9f8e7d6c-1111-4111-9111-ba9876543210")
    doing(project, line)
    direct.record()
    doing(project, line.replace(old, new))
    assert [(edit.kind, edit.match) for edit in edits_of(project, direct)] == [(kind, {})]


def test_words_in_another_order_get_a_word_about_sets(project, direct, monkeypatch):
    doing(project, 'ask("Use " + os.environ.get("SET", "saw, drill"))')
    direct.record()
    monkeypatch.setenv("SET", "drill, saw")
    assert "sort it first" in edits_of(project, direct)[0].cure


CALLS = ('shop("/manual", "GET")', 'shop("/orders/7/refunds", json={"amount": 5, "why": "late"})', 'ask("Done?")')


def test_a_changed_request_is_shown_with_its_line_although_a_download_was_left_out(project, direct, service):
    doing(project, *CALLS)
    direct.record()
    doing(project, CALLS[1].replace("late", "damaged in transit"), CALLS[2])
    [edit] = edits_of(project, direct)
    assert edit.title == "the request POST localhost/orders/7/refunds changed"
    assert [line for line in edit.diff if line[0] != " "] == ['-  "why": "late"', '+  "why": "damaged in transit"']
    assert edit.location.startswith(AGENT)


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        (CALLS[::2], "fewer calls: the agent leaves out the recorded request POST localhost/orders/7/refunds"),
        ((*CALLS, CALLS[1]), "more calls: a request POST localhost/orders/7/refunds that was not recorded"),
        ((CALLS[1], 'ask("Finished?")'), "the prompt changed"),
        (('shop("/manual?page=2", "GET")', *CALLS[1:]), "the request GET localhost/manual changed"),
    ],
)
def test_other_edits_of_requests(project, direct, service, lines, title):
    doing(project, *CALLS)
    direct.record()
    doing(project, *lines)
    assert [edit.title for edit in edits_of(project, direct)] == [title]


def test_a_missed_download_gets_its_live_line(project, direct, service):
    doing(project, CALLS[2])
    direct.record()
    doing(project, *CALLS[::2])
    [edit] = edits_of(project, direct)
    assert f'`live: ["127.0.0.1:{service.server_port}"]`' in edit.cure


def test_concurrent_calls_that_start_in_another_order_are_compared_with_their_own(project, direct, monkeypatch):
    line = 'list(futures.ThreadPoolExecutor().map(lambda n: ask(f"{n} {uuid.uuid4()}"), os.environ["ORDER"]))'
    doing(project, line)
    monkeypatch.setenv("ORDER", "abc")
    direct.record()
    monkeypatch.setenv("ORDER", "cab")
    assert [edit.match for edit in edits_of(project, direct)] == [{"mask": ["uuid"]}]
