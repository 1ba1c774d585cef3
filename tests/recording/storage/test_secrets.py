from loopback import error, prompt_of
from projects import questions


def test_a_key_appears_in_no_file_and_no_output(project, model, monkeypatch):
    key = "Zq8-very-secret-0123456789"
    code = """
        import logging, openai, os
        from agentbench import LLM, recorded

        @recorded
        def tool(key):
            return "got " + key

        async def agent(task):
            key = os.environ["OPENAI_API_KEY"]
            messages = [{"role": "user", "content": f"{task.id} {tool(key)}"}]
            openai.OpenAI(default_query={"key": key}).chat.completions.create(model="m", messages=messages)
            if task.id == "q1":
                logging.error("with %s", key, exc_info=ValueError(key))
                raise ValueError(key)
            return await LLM().aask(f"{task.id} then {key}")
    """
    model.reply = lambda body: error(400, f"bad {key}") if "q2 then" in prompt_of(body) else f"echo {key}"
    project.suite(code, tasks=questions(3))
    with monkeypatch.context() as recording:
        recording.setenv("OPENAI_API_KEY", key)
        result = project.record(
            "--junitxml=junit.xml", "--log-file=all.log", "--log-file-level=DEBUG", "--log-cli-level=DEBUG"
        )
    assert project.column("status") == ["unsolved", "crashed", "error"]
    assert "with scrubbed-by-agentbench\nValueError: scrubbed-by-agentbench" in project.read("all.log")
    assert key not in result.stdout.str() + result.stderr.str()
    assert [path for path in project.path.rglob("*") if path.is_file() and key.encode() in path.read_bytes()] == []
    project.run()
    assert project.column("status") == ["unsolved", "crashed", "stale"]
