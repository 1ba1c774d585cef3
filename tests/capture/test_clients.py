"""Each provider's own SDK records against a loopback server, and replays with no server and no credentials."""

import json
import threading

import pytest
from loopback import THOUGHT, Cut, chunk, error
from projects import questions

from agentbench.fake.protocols import Raw, ToolCall, amazon_frame, amazon_stream, stream

KEY = "dummy-key-0123456789"
AZURE = {"AZURE_OPENAI_API_KEY": KEY, "AZURE_OPENAI_ENDPOINT": "ORIGIN", "OPENAI_API_VERSION": "2024-10-21"}
GEMINI = {"GEMINI_API_KEY": KEY, "GOOGLE_GEMINI_BASE_URL": "ORIGIN"}
AWS = {
    "AWS_ACCESS_KEY_ID": "DUMMYID0123456789",
    "AWS_SECRET_ACCESS_KEY": KEY,
    "AWS_DEFAULT_REGION": "eu-west-1",
    "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": "ORIGIN",
}
CHAT = 'model="m", messages=[{"role": "user", "content": task.prompt}]'
CONVERSE = 'modelId="us.m-v1:0", messages=[{"role": "user", "content": [{"text": task.prompt}]}]'
CLIENTS = {
    "azure": (
        AZURE,
        f"""
        import openai
        def agent(task):
            return openai.AzureOpenAI().chat.completions.create({CHAT}).choices[0].message.content
        """,
    ),
    "azure, built on import": (
        AZURE,
        f"""
        import openai
        client = openai.AzureOpenAI(azure_deployment="d")
        def agent(task):
            return client.chat.completions.create({CHAT}).choices[0].message.content
        """,
    ),
    "gemini": (
        GEMINI,
        """
        from google import genai
        def agent(task):
            with genai.Client() as client:
                return client.models.generate_content(model="m", contents=task.prompt).text
        """,
    ),
    "gemini, async stream": (
        GEMINI,
        """
        from google import genai
        async def agent(task):
            async with genai.Client().aio as client:
                chunks = await client.models.generate_content_stream(model="m", contents=task.prompt)
                return "".join([each.text or "" async for each in chunks])
        """,
    ),
    "bedrock, built on import": (
        AWS,
        f"""
        import boto3
        client = boto3.Session().client("bedrock-runtime", region_name="eu-west-1")
        def agent(task):
            return client.converse({CONVERSE})["output"]["message"]["content"][-1].get("text")
        """,
    ),
    "bedrock, stream": (
        AWS,
        f"""
        import boto3
        def agent(task):
            events = boto3.Session().client("bedrock-runtime").converse_stream({CONVERSE})["stream"]
            return "".join(e.get("contentBlockDelta", {{}}).get("delta", {{}}).get("text", "") for e in events)
        """,
    ),
    "ollama": (
        {"OLLAMA_HOST": "ORIGIN"},
        f"""
        import ollama
        def agent(task):
            return ollama.Client().chat({CHAT}).message.content
        """,
    ),
    "ollama, stream": (
        {"OLLAMA_HOST": "ORIGIN"},
        f"""
        import ollama
        def agent(task):
            return "".join(each.message.content for each in ollama.Client().chat({CHAT}, stream=True))
        """,
    ),
    "litellm, async": (
        {"OPENAI_API_KEY": KEY},
        f"""
        import litellm
        async def agent(task):
            return (await litellm.acompletion({CHAT}, custom_llm_provider="openai")).choices[0].message.content
        """,
    ),
    "litellm, async stream from anthropic": (
        {"ANTHROPIC_API_KEY": KEY},
        f"""
        import litellm
        async def agent(task):
            chunks = await litellm.acompletion({CHAT}, custom_llm_provider="anthropic", stream=True, max_tokens=9)
            return "".join([each.choices[0].delta.content or "" async for each in chunks])
        """,
    ),
    "requests, with a key of its own": (
        {"GATEWAY_API_KEY": KEY},
        f"""
        import os, requests
        def agent(task):
            headers = {{"authorization": "Bearer " + os.environ["GATEWAY_API_KEY"]}}
            reply = requests.post("ORIGIN/v1/chat/completions", json=dict({CHAT}), headers=headers)
            return reply.json()["choices"][0]["message"]["content"]
        """,
    ),
    "aiohttp": (
        {},
        f"""
        import aiohttp
        async def agent(task):
            async with aiohttp.ClientSession("ORIGIN") as session:
                async with session.post("/v1/chat/completions", json=dict({CHAT})) as reply:
                    return (await reply.json())["choices"][0]["message"]["content"]
        """,
    ),
}


def use(client, project, model, monkeypatch, **keys):
    variables, code = CLIENTS[client]
    for name, value in variables.items():
        monkeypatch.setenv(name, value.replace("ORIGIN", model.origin))
    project.suite(code.replace("ORIGIN", model.origin), **keys)
    return variables


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.slow
def test_record_replay_and_stale(project, model, monkeypatch, client):
    # Importing litellm changes the import system in a way that pytester cannot undo.
    run = project.run_apart if "litellm" in client else project.run
    variables = use(client, project, model, monkeypatch)
    model.script("right", ToolCall("look", {"a": 1}))
    run("--agent-record")
    assert (project.column("status"), len(model.requests)) == (["solved", "unsolved"], 2)
    assert KEY.encode() not in b"".join(project.cassettes().values())
    model.close()
    for name in variables:
        if not name.endswith(("_URL", "_RUNTIME", "_HOST")):  # the SDKs' own defaults are not on loopback
            monkeypatch.delenv(name)
    run()
    assert project.column("status") == ["solved", "unsolved"]
    assert (project.column("input_tokens"), project.column("output_tokens")) == ([10, 10], [5, 5])
    [first], [second] = (trace["spans"] for trace in project.traces)
    assert (first["output"], first["messages"][0]["content"]) == ("right", questions(1)[0]["prompt"])
    assert first["reasoning"] == (THOUGHT if client.startswith(("gemini", "bedrock", "ollama")) else "")
    assert [(tool["name"], json.loads(tool["arguments"])) for tool in second["tool_requests"]] == [("look", {"a": 1})]
    project.edit("suites/my_agent.py", "task.prompt", "'Think hard first. ' + task.prompt")
    run()
    assert [(edit["kind"], edit["episodes"]) for edit in project.results["edits"]] == [("prompt", 2)]


@pytest.mark.parametrize("client", ["gemini", "bedrock, stream", "azure, built on import"])
@pytest.mark.slow
def test_another_model_is_checked_where_the_path_names_it(project, model, monkeypatch, client):
    named = {"gemini": "m", "bedrock, stream": "us.m-v1:0"}.get(client, "d")
    use(client, project, model, monkeypatch, llm={"model": named})
    project.record("--agent-model", "other").stdout.fnmatch_lines([f"*the agent still asks for {named}.*"])
    assert model.requests == []


DEPLOYMENTS = f"""
import openai
def agent(task, deployment):
    return openai.AzureOpenAI(azure_deployment=deployment).chat.completions.create({CHAT}).choices[0].message.content
"""


def test_two_azure_deployments_do_not_share_answers(project, model, monkeypatch):
    use("azure", project, model, monkeypatch)
    model.reply = lambda body: "right" if "/good/" in model.heads[-1][0] else "wrong"
    project.suite(DEPLOYMENTS, variants={name: {"args": {"deployment": name}} for name in ("good", "bad")})
    project.record()
    assert (project.column("status"), project.column("models")[:2]) == (["solved", "unsolved"] * 2, [["good"], ["bad"]])
    project.edit("suites/s.suite.yaml", "deployment: bad", "deployment: third")
    project.run()
    assert [(edit["kind"], edit["diff"]) for edit in project.results["edits"]] == [
        ("model", ["-model: bad", "+model: third"])
    ]


def test_a_base_url_may_name_a_deployment_as_in_the_first_releases_cassettes(project, model, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{model.origin}/openai/deployments/d")
    project.suite(tasks=questions(1))
    project.record()
    assert project.run().ret == 0
    name = f"cassettes/{next(iter(project.cassettes()))}"
    project.edit(name, "/openai/chat", "/openai/deployments/d/chat")
    project.edit(name, "edition: 3", "edition: 1")
    assert (project.run().ret, project.record().ret, len(model.requests)) == (0, 0, 1)


@pytest.mark.parametrize(
    ("client", "reply"),
    [
        ("gemini, async stream", stream(['data: {"candidates": [{"content": {"parts": [{"text": "right"}]}}]}\n\n'])),
        (
            "bedrock, stream",
            amazon_stream([amazon_frame("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"text": "right"}})]),
        ),
        ("bedrock, stream", amazon_stream([amazon_frame("modelStreamErrorException", {"message": "x"}, "exception")])),
        (
            "ollama, stream",
            Raw(
                body=['{"message": {"role": "assistant", "content": "right"}, "done": false}\n'],
                headers={"content-type": "application/x-ndjson"},
            ),
        ),
        ("aiohttp", Raw(body=Cut(['{"choices"']))),
        ("requests, with a key of its own", Raw(body=Cut(['{"choices"']))),
        ("requests, with a key of its own", error(503)),
    ],
)
@pytest.mark.slow
def test_a_broken_reply_is_an_error_and_is_not_stored(project, direct, model, monkeypatch, client, reply):
    use(client, project, model, monkeypatch, tasks=questions(1))
    model.script(reply)
    assert (direct.record(), project.cassettes()) == (["error"], {})


LEAVES_EARLY = {
    "requests": """
        import pathlib, requests
        def agent(task):
            for line in requests.post("URL", json={"stream": True}, stream=True).iter_lines():
                pathlib.Path("seen").touch()
                if b"[DONE]" in line:
                    return "right"
    """,
    "aiohttp": """
        import aiohttp, pathlib
        async def agent(task):
            async with aiohttp.ClientSession() as session, session.post("URL", json={"stream": True}) as reply:
                async for line in reply.content:
                    pathlib.Path("seen").touch()
                    if b"[DONE]" in line:
                        return "right"
    """,
}


@pytest.mark.parametrize("library", LEAVES_EARLY)
def test_a_stream_arrives_piece_by_piece_and_may_be_left_at_its_end_mark(project, model, library):
    def parts():
        yield chunk({"content": "ri"})
        for _ in range(2000):
            if (project.path / "seen").exists():
                yield chunk({"content": "ght"}) + "data: [DONE]\n\n"
                return
            threading.Event().wait(0.01)

    model.reply = lambda body: stream(parts())
    project.suite(LEAVES_EARLY[library].replace("URL", f"{model.url}/chat/completions"), tasks=questions(1))
    for run in (project.record, project.run):
        run().assert_outcomes(passed=1)
    assert (project.traces[0]["spans"][0]["output"], len(model.requests)) == ("right", 1)


def response(status, id="resp_1"):
    text = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "right"}]}
    done = {"output": [text], "usage": {"input_tokens": 10, "output_tokens": 5}} if status == "completed" else {}
    return Raw(body=json.dumps({"id": id, "model": "gpt-4o", "status": status, "error": None, "output": [], **done}))


def test_polling_and_embeddings_are_replayed_and_polls_cost_nothing(project, model):
    code = f"""
        import ollama, openai
        def agent(task):
            if task.id == "q1":
                return "right" * (ollama.Client("{model.origin}").embed("m", "text").embeddings == [[0.5]])
            responses = openai.OpenAI().responses
            reply = responses.create(model="gpt-4o", input=task.prompt, background=True)
            while reply.status != "completed":
                reply = responses.retrieve(reply.id)
            return responses.retrieve(reply.id).output_text
    """
    embedded = Raw(body='{"embeddings": [[0.5]], "prompt_eval_count": 1}')
    model.script(*map(response, ("queued", "in_progress", "completed", "completed")), embedded)
    project.suite(code)
    project.record()
    model.close()
    project.run().assert_outcomes(passed=2)
    assert (project.column("llm_calls"), project.column("input_tokens")) == ([1, 1], [10, 1])
    assert project.column("cost")[0] > 0


def test_an_episode_whose_earlier_response_has_expired_is_recorded_afresh(project, model):
    code = """
        import openai
        def agent(task):
            responses = openai.OpenAI().responses
            first = responses.create(model="m", input=task.prompt)
            return responses.create(model="m", input="Go on.", previous_response_id=first.id).output_text
    """
    alive = ["resp_old"]
    gone = error(400, "Previous response with id 'resp_old' not found.")
    model.reply = lambda body: (
        response("completed", alive[0]) if body.get("previous_response_id", alive[0]) in alive else gone
    )
    project.suite(code, tasks=questions(1), variants={"a": None, "b": None})
    project.record()
    alive[0] = "resp_new"
    project.edit("suites/my_agent.py", "Go on.", "And then?")
    model.take()
    project.record().assert_outcomes(passed=2)
    assert [body.get("previous_response_id") for body in model.take()][:3] == ["resp_old", None, "resp_new"]
    project.run().assert_outcomes(passed=2)
    assert b"resp_old" not in b"".join(project.cassettes().values())
