"""`--agent-stop-early`, end to end and by seeded simulation. `-s` prints the figures that the docs give."""

import time

import numpy as np
import pytest
from loopback import raw_completion
from noisy import AGENT, draw, noisy, number_in, three_edits
from projects import questions
from pull_requests import BASELINE, WAIVER, said, start, worsen
from records import episode_of, suite_of
from shortcuts import built_once
from simulations import p_drop

from agentbench.analysis.baselines import Accepted, Baseline, Baselines
from agentbench.analysis.verdict import assemble
from agentbench.blame.stopping import ODDS, Evidence, Stopper, in_hash_order

EARLY = "--agent-stop-early"


def differences(rng, tasks, trials, drop):
    rates = rng.beta(0.7 * 1.5, 0.3 * 1.5, tasks)
    return rng.binomial(trials, rates) - rng.binomial(trials, rates * (1 - drop / 0.7))


def tasks_recorded(old_minus_new, trials):
    evidence = Evidence(trials)
    for difference in old_minus_new[:-1].tolist():
        evidence.add(difference / trials)
        if evidence.value >= ODDS:
            return evidence.tasks
    return len(old_minus_new)


@pytest.mark.parametrize(("tasks", "trials"), [(40, 1), (164, 1), (500, 1), (40, 3), (164, 3)])
@pytest.mark.slow
def test_false_alarms_and_savings(tasks, trials):
    rng, runs = np.random.default_rng(tasks + trials), 2000 if trials == 1 else 500
    early = either = 0
    for _ in range(runs):
        old_minus_new = differences(rng, tasks, trials, 0)
        early += (stops := tasks_recorded(old_minus_new, trials) < tasks)
        either += stops or p_drop(-old_minus_new, trials) <= 0.05
    shares = [
        np.mean([tasks_recorded(differences(rng, tasks, trials, drop), trials) for _ in range(500)]) / tasks
        for drop in (0.15, 0.3, 0.5)
    ]
    print(f"| {tasks} | {trials} | {early / runs:.1%} | {either / runs:.1%} |", *(f"{share:.0%} |" for share in shares))
    assert early / runs <= 0.016
    assert either / runs <= 0.06
    assert shares[0] > shares[1] > shares[2]
    assert shares[2] * tasks < 25


@pytest.fixture
def harmed(project, model):
    model.reply = noisy(lambda body: "quickly" in body)
    built_once(project, "harmed", lambda: start(project, model, AGENT, tasks=questions(60)))
    three_edits(project)


@pytest.mark.slow
def test_a_bad_recording_stops_keeps_its_calls_and_can_go_on(project, model, harmed):
    baseline = project.read(BASELINE)
    result = project.record(EARLY, "--agent-accept")
    paid = [number_in(body) for body in model.take()]
    assert [f"q{n}" for n in paid] == in_hash_order(f"q{n}" for n in range(60))[: len(paid)]
    assert (result.ret, len(paid) < 25, project.read(BASELINE)) == (1, True, baseline)
    left = 60 - len(paid)
    assert said(project).startswith("failed\ndefault lost ")
    assert f"with {left} of 60 episodes left, which saves up to about {15 * left} tokens" in said(project)
    assert "stopped early" in project.read("reports/latest/summary.md")
    evidence = project.results["early_stop"]["evidence"]
    assert (project.record(EARLY).ret, project.results["early_stop"]["evidence"], model.take()) == (1, evidence, [])
    assert (project.record().ret, len(model.take()), project.results["early_stop"]) == (1, left, None)


@pytest.mark.parametrize("flags", [("--agent-concurrency", "4"), ("-p", "xdist", "-n", "2")])
@pytest.mark.slow
def test_the_evidence_does_not_depend_on_which_calls_finish_first(project, model, harmed, flags):
    project.record(EARLY)
    evidence, usual = project.results["early_stop"]["evidence"], model.reply
    project.git("checkout", "cassettes")
    model.take()
    model.reply = lambda body: time.sleep(0.3 * draw("pause", body) ** 3) or usual(body)
    assert project.run_apart("--agent-record", EARLY, *flags).ret == 1
    assert (project.results["early_stop"]["evidence"], len(model.requests) < 40) == (evidence, True)


@pytest.mark.slow
def test_a_run_that_ends_is_judged_as_without_the_option(project, model, harmed):
    model.reply = noisy(lambda body: False)
    assert (project.record(EARLY).ret, len(model.take())) == (0, 60)
    gate, order = project.results["gate"], project.column("task")
    assert (project.run().ret, project.results["gate"], project.column("task")) == (0, gate, order)


@pytest.mark.parametrize(
    ("variants", "limits", "solved_before", "ran", "words"),
    [
        ("a", {}, 15, 9, "lost 9 and gained 0 of its first 9 tasks"),  # with 25 left to gain, no drop is certain yet
        ("ab", {}, 15, 19, "(evidence 202, needed 200)"),
        ("a", {"max_drop": 0.05}, 40, 3, "more than the 5 that max_drop allows"),
        ("a", {"min_solve_rate": 0.9}, 40, 5, "below min_solve_rate of 90%"),
    ],
)
def test_where_it_stops(variants, limits, solved_before, ran, words):
    tasks = in_hash_order(f"q{n}" for n in range(40))
    suite, stopper, episodes = suite_of(tasks, variants, limits=limits), Stopper(), []
    keys = list(suite.episode_keys())
    before = {key: Accepted.of(episode_of(suite, key, solved=key[1] in tasks[:solved_before])) for key in keys}
    baselines = Baselines(suite, Baseline("s", before))
    while not stopper.stop:
        episodes.append(episode_of(suite, keys[len(episodes)], solved=False, calls_digest="new"))
        stopper.add(suite, baselines, episodes[-1], len(variants))
    stopper.conclude(assemble([suite], episodes, lambda suite: baselines), len(keys))
    assert (suite.gate.verdict, len(episodes), words in " ".join(suite.gate.reasons)) == ("failed", ran, True)


@pytest.mark.parametrize(
    ("limit", "reply", "calls", "words"),
    [
        ({"max_drop": 0.05}, "no", 2, "more than the 5 that max_drop allows"),
        (
            {"max_token_growth": 0.5},
            raw_completion("right", (90, 10)),
            5,
            "has already used 66.7% more tokens than all its episodes did before",
        ),
    ],
)
@pytest.mark.slow
def test_it_stops_once_a_limit_cannot_be_kept(project, model, limit, reply, calls, words):
    start(project, model, gate=limit)
    worsen(project, model)
    model.script(reply)
    assert (project.record(EARLY).ret, len(model.requests), words in said(project)) == (1, calls, True)


@pytest.mark.slow
def test_a_waived_drop_does_not_stop_it(project, model):
    start(project, model)
    worsen(project, model)
    assert project.record(*WAIVER).ret == 0
    assert (project.record(EARLY, "--agent-baseline", "main").ret, len(project.column("task"))) == (0, 20)


@pytest.mark.parametrize("flags", [(), ("--agent-record", *WAIVER)])
def test_options_that_do_not_go_with_it(project, flags):
    result = project.run(EARLY, *flags)
    assert (result.ret, EARLY in result.stderr.str()) == (4, True)
