"""A mistake names the file, the line, the key and the likely fix, with no traceback."""

import pytest

SUITE = """\
agent: agentbench.agents:RunnableCoder
answer: WriteCode
tasks: tasks.yaml
llm: {model: m}
variants:
  react:
    args: {react_mode: react}
"""
TASKS = """\
- id: one
  prompt: Write f.
  tests:
    - assert f() == 1
"""
BOMB = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("variants:", "varients:", "s.suite.yaml:5: varients: unknown key. Did you mean `variants`?"),
        ("args:", "arg:", "s.suite.yaml:7: variants.react.arg: unknown key. Did you mean `args`?"),
        ("{model: m}", "{temprature: 1}", "llm.temprature: unknown key. Did you mean `temperature`?"),
        ("{model: m}", "{api_key: k}", "llm.api_key: does not belong in a suite. Set OPENAI_API_KEY"),
        ("llm: {model: m}\n", "", "s.suite.yaml: llm.model: is missing"),
        ("{model: m}", "m", "s.suite.yaml:4: llm: should be a mapping"),
        ("llm:", "trials: many\nllm:", "trials: should be a valid integer, not 'many'."),
        ("llm:", "answer: again\nllm:", "s.suite.yaml:4: answer: this key appears twice"),
        ("llm:", "environment: locl\nllm:", "environment: there is no environment `locl`. Did you mean `local`?"),
        ("llm:", "reference: reakt\nllm:", "reference: there is no variant `reakt`. Did you mean `react`?"),
        ("llm:", "scorers: [exakt]\nllm:", "scorers[0]: there is no such scorer. Did you mean `exact`?"),
        ("mode: react}", "mode: by_ordr}", "args.react_mode: there is no mode `by_ordr`. Did you mean `by_order`?"),
        ("react_mode: react", "decison_format: json", "Did you mean `decision_format`?"),
        ("react_mode: react", "decision_format: JSON", "should be 'text' or 'json', not 'JSON'"),
        ("args: {react_mode: react}", "sweep: {max_react_loop: 3}", "sweep.max_react_loop: should be a list"),
        ("args: {react_mode: react}", "sweep: {max_react_loop: [2, 2]}", "second variant named `react-2`"),
        ("llm:", "trials: 999999999\nllm:", "and the limit is 200,000"),
        ("RunnableCoder", "RunableCoder", "has no `RunableCoder`. Did you mean `RunnableCoder`?"),
        ("agents:Run", "agents.Run", "should be `module:name`"),
        (
            "agentbench.agents:",
            "broken:",
            "importing `broken` raised ZeroDivisionError: division by zero at broken.py:1",
        ),
        ("agentbench.agents:", "brokn:", "there is no module `brokn`"),
        ("agent: agentbench.agents:RunnableCoder\n", "", "agent: is missing"),
        (
            "answer: WriteCode",
            "answer: WriteKode",
            "s.suite.yaml:2: answer: RunnableCoder has no action `WriteKode`. Did",
        ),
        ("answer: WriteCode\n", "", "answer: is needed, since RunnableCoder has several actions"),
        ("tasks.yaml", "task.yaml", "Did you mean `tasks.yaml`?"),
        (
            "tasks.yaml",
            "{file: tasks.yaml, ids: [onee]}",
            "tasks.ids[0]: tasks.yaml has no task `onee`. Did you mean `one`?",
        ),
        ("    args", "\targs", "s.suite.yaml:7: is not valid YAML"),
        ("llm:", "<<<<<<< HEAD\nllm:", "s.suite.yaml:4: has merge-conflict markers"),
        ("{model: m}", "!!python/object/apply:os.mkdir [x]", "which is never loaded"),
        ("{model: m}", "[" * 500, "nested more than 64 deep"),
        ("llm:", f"k0: &k0 1\n{BOMB}llm:", "aliases that repeat"),
        (SUITE, "", "should be a mapping"),
        ("  tests:", "  test:", "tasks.yaml:3: [0].test: unknown key. Did you mean `tests`?"),
        ("  prompt: Write f.\n", "", "tasks.yaml:1: [0].prompt: is missing"),
        ("== 1", "== {'a': 1}", "tasks.yaml:4: [0].tests[0]: should be text, but YAML read"),
        ("== 1", "== 'a #b'", "tasks.yaml:4: [0].tests[0]: is not valid Python"),
        ("assert f()", "f()", "checks nothing"),
        ("assert f() == 1", "assert (f() == 1, 'why')", "always true"),
        ("assert f() == 1", "import no_such_package", "import no_such_package, which is not installed"),
        ("    - assert f() == 1\n", "", "tasks.yaml:1: [0]: task `one` has nothing to score it"),
        ("llm:", "sandbox: yes please\nllm:", "s.suite.yaml:4: sandbox: should be `required`, or a mapping"),
        ("react_mode: react", "max_react_loop: 0", "args.max_react_loop: should be a whole number of 1 or more, not 0"),
        ("agentbench.agents:RunnableCoder", "os:sep", "s.suite.yaml:1: agent: should name a Role or Team class"),
        ("llm:", "scorers: ['os:getcwd']\nllm:", "scorers[0]: should be a function of three arguments"),
        ("llm: {model: m}", "scorers: [{judge: Is kind.}]", "s.suite.yaml:4: scorers[0].judge: has no model"),
        ("{model: m}", "{{model}: m}", "s.suite.yaml:4: has a key that is not text"),
        ("{model: m}", "{<<: m}", "s.suite.yaml:4: `<<` merges mappings only"),
        (TASKS, TASKS * 2, "tasks.yaml:5: [1].id: `one` is also the id on line 1"),
    ],
    ids=lambda value: value[:25].strip(),
)
def test_mistake(project, old, new, message):
    project.write("broken.py", "1 / 0")
    project.write("s.suite.yaml", SUITE.replace(old, new))
    project.write("tasks.yaml", TASKS.replace(old, new) if old not in SUITE else TASKS)
    result = project.run()
    assert result.ret != 0
    assert message in result.stdout.str()
    result.stdout.no_re_match_line(r"Traceback|E  |.*\.py:\d+: in ")


def test_two_suites_of_one_name_are_refused(project):
    project.suite()
    project.write("other/s.suite.yaml", project.read("suites/s.suite.yaml"))
    project.write("other/my_agent.py", project.read("suites/my_agent.py"))
    project.run().stdout.fnmatch_lines(
        ["suites/s.suite.yaml: other/s.suite.yaml is also a suite named `s`. Rename one."]
    )


@pytest.mark.parametrize(
    ("signature", "args", "message"),
    [
        ("task, style=''", {"stile": 1}, "args.stile: the function has no such parameter. Did you mean `style`?"),
        ("task", {"style": 1}, "args.style: the function has no such parameter. Add it there"),
        ("task, style", {}, "the function cannot be called with a task and these `args`: missing a required"),
    ],
)
def test_args_that_do_not_fit_the_function(project, signature, args, message):
    project.suite(f"def agent({signature}): return 'right'", variants={"v": {"args": args}})
    result = project.run()
    result.assert_outcomes(errors=1)
    assert message in result.stdout.str()
