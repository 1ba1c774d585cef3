import csv
import gc
import gzip
import io
import json

import pytest
import yaml
from projects import OUTSIDE_DATA

from agentbench.core.errors import InputError
from agentbench.scorers.hidden_tests import HiddenTests
from agentbench.scorers.scorer import ScorerContext
from agentbench.suites.loading import load_suite
from agentbench.tasks.formats import task_folders
from agentbench.trace.trace import Trace

ROWS = [
    {"id": 7, "prompt": 'Write f; it gives "a,b".\nNothing else.', "tests": ["assert f() == 'a,b'", "assert f()"]},
    {"id": "组/Two", "prompt": "写 g。", "tests": ["assert g()"]},
]
outside = pytest.mark.skipif(not OUTSIDE_DATA.exists(), reason="the outside data is absent")


def as_csv(delimiter=",", header=("id", "prompt", "tests")):
    file = io.StringIO()
    rows = [[row["id"], row["prompt"], json.dumps(row["tests"])] for row in ROWS]
    csv.writer(file, delimiter=delimiter, lineterminator="\n").writerows([header, *rows])
    return file.getvalue()


def load(folder, name, content=None, **selection):
    if content is not None:
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    suite = {"agent": "agentbench.agents:SimpleCoder", "tasks": {"file": str(name), **selection}}
    (folder / "s.suite.yaml").write_text(json.dumps(suite, ensure_ascii=False))
    return load_suite(folder / "s.suite.yaml").tasks


FORMS = [
    ("t.yaml", yaml.safe_dump(ROWS, allow_unicode=True)),
    ("t.json", json.dumps(ROWS, indent=1)),
    ("t.jsonl", "\n\n".join(json.dumps(row, ensure_ascii=False) for row in ROWS)),
    ("t.csv", as_csv()),
    ("T.CSV", "sep=;\n" + as_csv(";", ("ID", " Prompt", "TESTS ")) + ";;\n"),
    ("pandas.csv", as_csv().replace("\n7,", "\n7.0,")),
    ("t.tsv", "My tasks\n\n" + as_csv("\t")),
]
SAVED = {
    "clean": lambda text: text.encode(),
    "windows": lambda text: f"\n{text}\n\n".replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "gzipped": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("name", "text"), FORMS, ids=[name for name, _ in FORMS])
def test_every_form_gives_the_same_tasks(tmp_path, name, text, saved):
    tasks = load(tmp_path, name + ".gz" * (saved == "gzipped"), SAVED[saved](text))
    assert [(t.id, t.prompt, list(t.tests)) for t in tasks] == [(str(r["id"]), r["prompt"], r["tests"]) for r in ROWS]


ONE, TWO = (json.dumps(row, indent=2) for row in ROWS)


@pytest.mark.parametrize("name", ["t.json", "t.jsonl", "t.ndjson"])
@pytest.mark.parametrize(
    ("text", "count"),
    [
        pytest.param(f"{ONE}\n{TWO}\n", 2, id="objects over several lines"),
        pytest.param(ONE + TWO, 2, id="objects with nothing between"),
        pytest.param(ONE, 1, id="a lone object"),
        pytest.param(json.dumps(ROWS), 2, id="a list"),
        pytest.param(f"[\n{ONE},\n{TWO},\n]\n", 2, id="a trailing comma"),
    ],
)
def test_odd_json_loads_under_any_of_its_names(tmp_path, name, text, count):
    tasks = load(tmp_path, name, text)
    expected = [(str(row["id"]), row["prompt"], row["tests"]) for row in ROWS[:count]]
    assert [(task.id, task.prompt, list(task.tests)) for task in tasks] == expected


@pytest.mark.parametrize(
    "text",
    [f"[{ONE} {TWO}]", f"[{ONE}]\n[{TWO}]", f"{ONE},\n{TWO}", f"{ONE}]\n{TWO}", f"[{ONE},,{TWO}]", f"[{ONE},"],
    ids=["no comma", "two lists", "no brackets", "a stray bracket", "two commas", "cut after a comma"],
)
def test_broken_json_is_never_read_as_fewer_tasks(tmp_path, text):
    with pytest.raises(InputError, match=r"t\.json:\d+: is not valid JSON"):
        load(tmp_path, "t.json", text)


def test_a_mistake_in_an_object_of_several_lines_is_placed_at_its_start(tmp_path):
    with pytest.raises(InputError, match=r"t\.json:9: \[1\]\.id: `7` is also the id on line 1"):
        load(tmp_path, "t.json", f"{ONE}\n{ONE}")


def test_limit_ids_and_further_columns(tmp_path):
    assert [task.id for task in load(tmp_path, "t.csv", as_csv(), limit=1)] == ["7"]
    assert [task.id for task in load(tmp_path, "t.csv", ids=["组/Two", 7])] == ["组/Two", "7"]
    assert load(tmp_path, "t.csv", "id,prompt,tests,Level\n1,p,assert f(),hard")[0].metadata == {"level": "hard"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", as_csv() + "7,again,assert f()\n", "t.csv:5: [2].id: `7` is also the id on line 2"),
        ("t.csv", "id,prompt,tests\n1,p,\n", "t.csv:2: [0]: task `1` has nothing to score it"),
        ("t.csv", "id,prompt,tests\n1,p,assert f(1, 2)\n", "t.csv:2: has more cells than the 3 columns"),
        ("t.csv", 'id,prompt,tests\n1,"p,assert f()\n', "t.csv:2: is not valid CSV"),
        ("t.csv", "id,prompt,ID\n1,p,2\n", "appears twice"),
        ("t.csv", "id,prompt,tests,exampels\n1,p,assert f(),x\n", "Did you mean `examples`?"),
        ("t.csv", "id,prompt\n1,é".encode("latin-1"), "t.csv:2: is not UTF-8 text"),
        ("t.jsonl", json.dumps(ROWS[0]) + '\n{"id": 1, "id": 2}', "t.jsonl:2: id: this key appears twice"),
        ("t.jsonl", json.dumps(ROWS[0]) + '\n{"id": ', "t.jsonl:2: is not valid JSON"),
        ("t.json", json.dumps(ROWS)[:-1], "cut off"),
        ("t.json", "[" * 100_000, "nested too deeply"),
        ("t.jsonl.gz", gzip.compress(b"{}")[:-4], "cannot be read"),
        ("t.csv", f"```csv\n{as_csv()}```", "starts with a Markdown fence"),
        ("t.yaml", "- id:\xa01\n  prompt: p", "no-break space"),
        ("t.csv", "id,query\n1,p\n", "t.csv:1: has no header row with a column `prompt`"),
        ("t.csv", "id,prompt,tests,tests\n1,p,assert f(),assert g()\n", "t.csv:1: tests: this column appears twice"),
        ("t.json", "[]", "should be a list of tasks"),
        ("t.json", '["Write f."]', "t.json:1: [0]: should be a mapping"),
        ("t.json", '{"id": "a\\nb", "prompt": "p"}', "[0].id: should be one line of visible text"),
        ("t.json", '{"id": 1, "prompt": " "}', "[0].prompt: is empty"),
        (
            "t.json",
            '{"task_id": 1, "text": "p", "test_list": "["}',
            "the fields of HumanEval or MBPP, but not their form",
        ),
        ("t.xlsx", "", "Use one of: .csv, .json, .jsonl, .ndjson, .tsv, .yaml, .yml."),
    ],
    ids=lambda value: str(value)[:12],
)
def test_refusals(tmp_path, name, content, message):
    with pytest.raises(InputError) as refusal:
        load(tmp_path, name, content)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("answer", "passes"),
    [
        ("    return half(x) * 4\n", True),
        ("```python\nreturn half(x) * 4\n```", True),
        ("def twice(x):\n    return half(x) * 4", True),
        ("    return x\n", False),
    ],
)
def test_a_prompt_that_is_a_program_takes_a_body_or_a_whole_function(tmp_path, answer, passes):
    row = {
        "task_id": "Own/0",
        "prompt": 'def half(x):\n    return x / 2\n\ndef twice(x):\n    """Double x."""\n',
        "entry_point": "twice",
        "test": "def check(candidate):\n    assert candidate(3) == 6",
    }
    [task] = load(tmp_path, "t.jsonl", json.dumps(row))
    assert HiddenTests().score(ScorerContext(task, answer, Trace())).passed is passes


def failing(tasks, answers):
    return [
        task.id
        for task, answer in zip(tasks, answers, strict=True)
        if not HiddenTests().score(ScorerContext(task, answer, Trace())).passed
    ]


@outside
@pytest.mark.parametrize(
    ("file", "count", "scored"),
    [
        ("evalplus/HumanEvalPlus-OriginFmt.jsonl.gz", 164, 8),
        ("evalplus/MbppPlus-OriginFmt.jsonl.gz", 378, 8),
    ],
)
@pytest.mark.slow
def test_reference_solutions_of_public_sets_pass(tmp_path, file, count, scored):
    gc.collect()  # before Python 3.11.8, a warning about earlier garbage can break a long ast.parse
    tasks = load(tmp_path, OUTSIDE_DATA / file)
    assert len(tasks) == count
    assert failing(tasks[:scored], [task.solution for task in tasks[:scored]]) == []
    assert len(failing(tasks[:8], ["def unrelated(): pass"] * 8)) == 8


@outside
@pytest.mark.slow
def test_published_gpt_4_solutions_score_140(tmp_path):
    tasks = load(tmp_path, OUTSIDE_DATA / "humaneval/HumanEval.jsonl.gz")
    lines = (OUTSIDE_DATA / "published/reflexion_humaneval_gpt-4.jsonl").read_text().splitlines()
    published = {row["task_id"]: row for row in map(json.loads, lines)}
    failed = failing(tasks, [published[task.id]["solution"] for task in tasks])
    assert set(failed) == {name for name, row in published.items() if not row["is_solved"]} | {"HumanEval/133"}
    assert len(tasks) - len(failed) == 140


def test_a_folder_typed_with_backslashes_is_known_as_a_tasks(tmp_path):
    (suite := tmp_path / "s.suite.yaml").write_text("tasks: [{prompt: p, workspace: ~nobody-here, hidden: t\\hidden}]")
    assert task_folders(suite) == {tmp_path / "~nobody-here", tmp_path / "t/hidden"}
