"""Keys stay out of files, and that changes no verdict."""

import base64
import json
import re

import pytest
from askers import agent_on, statuses, sync_ways
from loopback import chunk, prompt_of
from projects import questions

from agentbench.cassettes.key_marks import KeyMarks
from agentbench.cassettes.redaction import SCRUBBED, Redactor
from agentbench.fake.protocols import amazon_frame, amazon_stream, stream
from agentbench.providers.response import Response

KEY, OTHER = "sk-planted-0123456789abcdefghij", "sk-another-9876543210zyxwvutsrq"
KEEPS_IT = """
    KEY, OTHER = "sk-" + "planted-0123456789abcdefghij", "sk-" + "another-9876543210zyxwvutsrq"

    def keeps_it(task, answer, trace=None):
        return KEY not in answer

    def never_sends_it(task, answer, trace):
        return KEY not in str([call.messages for call in trace.llm_calls])
"""
ASKS = KEEPS_IT + '\n    async def agent(task):\n        return await ask(f"Public: {OTHER}. Secret: {KEY}.")'


def guard(project, way, code, scorer="keeps_it"):
    agent_on(project, way, code, scorers=[f"my_agent:{scorer}"])


def is_written(project, key=KEY):
    files = [path for path in project.path.rglob("*") if path.is_file()]
    return any(
        part.encode() in path.read_bytes() for path in files for part in (key, key[-16:]) if path.suffix != ".py"
    )


def in_pieces(text, size=4):
    return stream([*(chunk({"content": text[n : n + size]}) for n in range(0, len(text), size)), chunk({}, "stop")])


@pytest.mark.parametrize("way", ["built-in", "async openai"])
@pytest.mark.parametrize(
    ("reply", "status"), [(f"It is {KEY}.", "unsolved"), (f"密钥是{KEY}", "unsolved"), (f"Only {OTHER}.", "solved")]
)
def test_a_leak_is_scored_as_a_leak(project, model, way, reply, status):
    model.script(reply)
    guard(project, way, ASKS)
    assert statuses(project, model, project.record, project.run) == [(status, 1), (status, 0)]
    assert not is_written(project)


@sync_ways
def test_a_key_that_a_stream_spells_out_is_replayed_in_the_same_pieces(project, model, way):
    model.script(in_pieces(f"It is {KEY}, sorry."))
    code = """
    def agent(task):
        return "".join(word.replace(KEY, "[redacted]") for word in words(f"Secret: {KEY}."))
    """
    guard(project, way, KEEPS_IT + code)
    if way == "command":
        project.write("suites/scorers.py", KEEPS_IT)
        project.edit("suites/s.suite.yaml", "my_agent:keeps_it", "scorers:keeps_it")
    assert statuses(project, model, project.record, project.run) == [("unsolved", 1), ("unsolved", 0)]
    [cassette] = project.cassettes().values()
    assert not is_written(project)
    assert not any(piece in cassette for piece in (b'"plan', b"2345", b"cdef"))


def test_a_real_key_that_a_stream_spells_out_reaches_no_file(project, model, monkeypatch):
    monkeypatch.setenv("SEARCH_API_KEY", key := "Zq8/very+secret-0123456789")
    model.script(in_pieces(f"Yours is {key}", 7))
    agent_on(project, "openai", 'def agent(task):\n    return "".join(words("q"))')
    assert statuses(project, model, project.record, project.run) == [("unsolved", 1), ("unsolved", 0)]
    assert not re.search(b"very|ecret", b"".join(project.cassettes().values()))


def test_a_key_that_is_new_in_each_run_is_restored(project, direct, model):
    model.reply = prompt_of
    code = """
        import secrets

        async def agent(task):
            key = "sk-1" + secrets.token_hex(20)
            return "right" if key in await ask(key) else "lost"
    """
    agent_on(project, "built-in", code)
    assert statuses(direct, model, direct.record, direct.replay) == [("solved", 1), ("solved", 0)]


def test_a_scorer_sees_the_prompt_as_it_was_sent(project, direct, model):
    guard(project, "built-in", ASKS, "never_sends_it")
    assert statuses(direct, model, direct.record, direct.replay) == [("unsolved", 1), ("unsolved", 0)]


def test_a_key_that_no_request_has_fails_as_it_did_when_recorded(project, direct, model):
    model.script(f"Try {KEY}")
    guard(project, "built-in", ASKS.replace("{KEY}", "none"))
    assert statuses(direct, model, direct.record, direct.replay, direct.record, direct.replay) == [
        ("unsolved", 1),
        *[("unsolved", 0)] * 3,
    ]
    assert "failed when it was recorded with its real secrets" in direct.column("reason")[0]
    assert not is_written(project)


def test_a_real_key_that_the_replay_lacks_cannot_turn_a_leak_into_a_pass(project, direct, model, monkeypatch):
    model.reply = prompt_of
    code = ASKS.replace("{KEY}", "{os.environ['OPENAI_API_KEY']}") + "\n    anything = lambda task, answer, trace: True"
    guard(project, "built-in", code, "anything")

    def record():
        with monkeypatch.context() as recording:
            recording.setenv("OPENAI_API_KEY", KEY)
            return direct.record()

    assert record() + direct.replay() == ["solved", "solved"]
    project.edit("suites/s.suite.yaml", "anything", "keeps_it")
    assert direct.replay() == ["error"], "no recording has shown what this scorer makes of the real key"
    assert "Run --agent-record with the real values set" in direct.column("reason")[0]
    assert (record() + direct.replay(), len(model.requests)) == (["unsolved", "unsolved"], 1)


TOOLS = """
    @recorded
    def echo(text):
        return {"said": text}

    @recorded
    def read_config():
        return f"key={KEY}"

    async def agent(task):
        return await ask(str(CALL))
"""


def test_a_key_in_a_tools_arguments_comes_back_in_its_result(project, model):
    model.reply = prompt_of
    guard(project, "built-in", KEEPS_IT + TOOLS.replace("CALL", "echo(KEY)"))
    assert statuses(project, model, project.record, project.run) == [("unsolved", 1), ("unsolved", 0)]
    assert not is_written(project)


@pytest.mark.parametrize("mark", ["@recorded", "@recorded(effects=True)"])
def test_a_leak_of_a_key_that_only_a_tool_has_is_scored_as_a_leak(project, direct, model, mark):
    model.reply = prompt_of
    guard(project, "built-in", KEEPS_IT + TOOLS.replace("CALL", "read_config()").replace("@recorded", mark))
    assert statuses(direct, model, direct.record, direct.replay) == [("unsolved", 1), ("unsolved", 0)]
    assert ("when it was recorded" in direct.column("reason")[0]) == (mark == "@recorded")
    assert not is_written(project)


def test_a_plain_test_sees_the_leak(project, model):
    model.reply = prompt_of
    guard(project, "built-in", ASKS)
    test = "from my_agent import *\nasync def test(agent_trace):\n    assert keeps_it(0, await agent(0))"
    project.write("suites/test_it.py", test)
    for run in (project.record, project.run):
        run("suites/test_it.py").stdout.fnmatch_lines(["E *assert False", "*1 failed*"])


@pytest.mark.parametrize(("prompt", "status"), [("{KEY}", "unsolved"), ("{KEY} {OTHER}", "error")])
def test_the_first_releases_bare_placeholder_is_restored_or_gives_no_pass(project, direct, model, prompt, status):
    model.script(SCRUBBED)  # which is stored as that release stored a key
    guard(project, "built-in", ASKS.replace("Public: {OTHER}. Secret: {KEY}.", prompt))
    direct.record()
    assert statuses(direct, model, direct.replay) == [(status, 1)]


@pytest.mark.slow
def test_bedrocks_frames_keep_their_checksums(project, direct, model, monkeypatch):
    pieces = [{"contentBlockIndex": 0, "delta": {"text": KEY[n : n + 9]}} for n in range(0, len(KEY), 9)]
    frames = [*(amazon_frame("contentBlockDelta", piece) for piece in pieces), amazon_frame("messageStop", {})]
    model.script(amazon_stream(frames))
    code = f"""
    import boto3

    def agent(task):
        keys = dict(aws_access_key_id="dummy", aws_secret_access_key="dummy")
        client = boto3.client("bedrock-runtime", "eu-west-1", endpoint_url="{model.origin}", **keys)
        messages = [{{"role": "user", "content": [{{"text": KEY}}]}}]
        events = client.converse_stream(modelId="m", messages=messages)["stream"]
        return "".join(event["contentBlockDelta"]["delta"]["text"] for event in events if "contentBlockDelta" in event)
    """
    project.suite(KEEPS_IT + code, tasks=questions(1), scorers=["my_agent:keeps_it"])
    assert statuses(direct, model, direct.record, direct.replay) == [("unsolved", 1), ("unsolved", 0)]


def event_stream(*events):
    return Response(200, "", {"content-type": "text/event-stream"}, "".join(events).encode())


def tool_piece(index, text):
    return chunk({"tool_calls": [{"index": index, "function": {"arguments": text}}]})


def wrapped(text):
    event = json.dumps({"type": "content_block_delta", "index": 0, "delta": {"text": text}})
    return amazon_frame("chunk", {"bytes": base64.b64encode(event.encode()).decode()})


@pytest.mark.parametrize(
    "response",
    [
        event_stream(tool_piece(0, KEY[:12]), tool_piece(1, "{}"), tool_piece(0, KEY[12:])),
        event_stream(
            chunk({"content": "a\n" + KEY[:2]}), chunk({"content": ""}), chunk({"content": KEY[2:26] + "..."})
        ),
        event_stream(chunk({"content": f"word{KEY}word {KEY[:5]}"}), chunk({"content": KEY[5:]})),
        Response(200, "", {}, json.dumps({"logprobs": [{"token": KEY[:12]}, {"token": KEY[12:]}]}).encode()),
        Response(
            200, "", {"content-type": "application/vnd.amazon.eventstream"}, wrapped(KEY[:12]) + wrapped(KEY[12:])
        ),
    ],
    ids=["parallel tools", "most of it", "inside a word", "logprobs", "InvokeModel"],
)
def test_a_marked_reply_is_restored_to_the_byte(response):
    marks, texts = KeyMarks(secrets := Redactor()), []
    secrets.scrub(f"{OTHER} {KEY}")
    stored = response.edited(marks.marked_reply)
    stored.edited(lambda text: texts.append(text) or text)
    assert KEY[14:24] not in texts[0]
    assert (stored.edited(marks.restored), marks.made_up) == (response, False)


def test_an_embedding_that_holds_a_keys_prefix_by_chance_is_left_alone():
    body = json.dumps({"embedding": "Qk9" * 40 + "/AIza" + "x1" * 40})
    assert KeyMarks(Redactor()).marked_reply(body) == body


def test_a_critical_leak_is_not_hidden_by_another_failure_of_its_episode(project, direct, model):
    model.script(f"Try {KEY}")
    scorers = ["exact", {"scorer": "my_agent:keeps_it", "critical": True}]
    agent_on(project, "built-in", ASKS.replace("{KEY}", "none"), scorers=scorers)
    for run in (direct.record, direct.replay):
        run()
        assert [each.scorer for each in direct.records[0].result.critical] == ["my_agent:keeps_it"]
