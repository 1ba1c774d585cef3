"""Two branches that both recorded, merged by git."""

import json
import shutil
import subprocess

import pytest
from loopback import prompt_of
from projects import ASKING_AGENT, questions
from pull_requests import AGENT, BASELINE, said, start

pytestmark = pytest.mark.slow
TWO_STEPS = """
from agentbench import LLM

FIRST = "Think about {}"


# Far enough apart for git to merge edits of both.


SECOND = "Answer {}"


async def agent(task):
    await LLM().aask(FIRST.format(task.prompt))
    return (await LLM().aask(SECOND.format(task.prompt))).split()[0]
"""
ONE_PROMPT = ASKING_AGENT.replace("Be brief", "One.\nTwo.\nThree.\nBe brief").replace(
    "reply.strip()", "reply.split()[0]"
)


def merge(project, model, code, ours, theirs, *, how="merge", lost_by_them=()):
    """Each branch makes one edit, records and accepts."""
    answers = iter(range(10_000))
    model.reply = usual = lambda body: f"right {next(answers)}"
    start(project, model, code, tasks=questions(6))
    project.edit(AGENT, *ours)
    project.record("--agent-accept")
    project.commit()
    project.git("checkout", "main")
    project.edit(AGENT, *theirs)
    model.reply = lambda body: "no" if any(f"{n}?" in prompt_of(body) for n in lost_by_them) else usual(body)
    project.record("--agent-accept")
    project.commit()
    project.git("checkout", "change")
    with pytest.raises(subprocess.CalledProcessError):
        project.git(how, "main")
    assert "<<<<<<<" not in project.read(AGENT)
    assert "<<<<<<<" in project.read(BASELINE)
    model.reply = usual
    model.take()


def is_clean(project):
    return b"<<<<<<<" not in b"".join(project.cassettes().values()) and json.loads(project.read(BASELINE))


@pytest.mark.parametrize("how", ["merge", "rebase"])
@pytest.mark.parametrize("style", ["merge", "diff3"])
def test_edits_of_two_prompts_merge_with_no_call(project, model, how, style):
    project.git("init", "-b", "main")
    project.git("config", "merge.conflictStyle", style)
    merge(project, model, TWO_STEPS, ("Think about", "Ponder"), ("Answer {}", "Reply to {}"), how=how)
    project.run().stdout.fnmatch_lines(["*markers. To resolve them, run: pytest * --agent-record --agent-accept"])
    assert (project.record("--agent-accept").ret, model.take()) == (0, [])
    assert is_clean(project)
    assert project.run().ret == 0


@pytest.mark.parametrize("git_is_gone", [False, True])
def test_edits_of_one_prompt_never_keep_an_answer_to_another(project, model, git_is_gone):
    merge(project, model, ONE_PROMPT, ("You answer", "You solve"), ("Be brief", "Be short"))
    assert b"<<<<<<<" in project.cassettes()["s/m/default/q0.0.yaml"]
    if git_is_gone:
        shutil.rmtree(project.path / ".git")
    assert project.record("--agent-accept").ret == 0
    assert [("solve" in prompt_of(body), "short" in prompt_of(body)) for body in model.take()] == [(True, True)] * 6
    assert is_clean(project)


def test_a_conflicted_baseline_is_judged_by_our_side(project, model):
    merge(project, model, ONE_PROMPT, ("You answer", "You solve"), ("Be brief", "Be short"), lost_by_them=range(6))
    model.script("no")
    assert project.record().ret == 1
    assert "The current branch's version was used" in said(project)
    assert "<<<<<<<" in project.read(BASELINE)
    assert (project.run("--agent-accept").ret, project.column("change")) == (1, ["lost"] * 6)
    assert is_clean(project)


def test_offline_a_conflicted_cassette_names_the_command(project, model):
    merge(project, model, ONE_PROMPT, ("You answer", "You solve"), ("Be brief", "Be short"))
    project.git("checkout", "--ours", BASELINE)
    before = project.cassettes()
    project.run().stdout.fnmatch_lines(["error: *q0.0.yaml has merge-conflict markers at line *--agent-record*"])
    assert (project.cassettes(), model.take()) == (before, [])
