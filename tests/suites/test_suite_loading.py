def test_paths_are_relative_to_the_suite_and_modules_beside_it_are_its_own(project, monkeypatch):
    for name in ("one", "two"):
        project.write(f"{name}/helper.py", f"NAME = {name!r}")
        project.write(
            f"{name}/agent.py", "from helper import NAME\ndef agent(task, llm): return NAME + llm.model + llm['model']"
        )
        project.write(f"{name}/tasks.yaml", f"- {{id: 007, prompt: p, expected: {name}mm}}")
        project.write(
            f"{name}/{name}.suite.yaml", "{agent: 'agent:agent', llm: {model: m}, tasks: tasks.yaml, scorers: [exact]}"
        )
    monkeypatch.chdir(project.path / "two")
    project.record("..").assert_outcomes(passed=2)
    assert list(project.cassettes()) == ["one/m/default/007.0.yaml", "two/m/default/007.0.yaml"]


def test_the_loop_of_any_role_can_be_set_and_a_team_can_be_the_agent(project, model):
    code = """
        from agentbench import Role
        from agentbench.agents import RunCode, WriteCode

        class Mine(Role):
            def __init__(self):
                super().__init__(actions=[WriteCode, RunCode])
                self._set_react_mode("by_order")
    """
    model.script("0")
    variants = {
        "mine": {"args": {"react_mode": "react", "max_react_loop": 2}, "llm": {"temperature": 0.5}},
        "team": {"agent": "agentbench.agents:CodingTeam", "args": {"n_round": 5}},
    }
    project.suite(
        code,
        agent="my_agent:Mine",
        answer="WriteCode",
        variants=variants,
        tasks=[{"id": 1, "prompt": "p", "expected": 0}],
    )
    project.record().assert_outcomes(passed=2)
    assert (project.column("llm_calls"), project.column("deciding_tokens")) == ([4, 5], [30, 0])
    assert (model.requests[0]["model"], model.requests[0]["temperature"]) == ("m", 0.5)


def test_yaml_merges_and_own_keys_win(project, model):
    project.suite(tasks=[{"id": 1, "prompt": "p", "expected": "right"}])
    variants = "variants:\n  a: {llm: &usual {temperature: 1, seed: 1}}\n  b: {llm: {seed: 2, <<: *usual}}\n"
    project.write("suites/s.suite.yaml", project.read("suites/s.suite.yaml") + variants)
    project.record().assert_outcomes(passed=2)
    assert [(request["temperature"], request["seed"]) for request in model.requests] == [(1, 1), (1, 2)]
