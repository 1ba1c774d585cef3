"""An ablation: the lost episodes, run afresh with some edits undone. Its cassettes lie where git does not see them."""

from collections.abc import Generator, Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from itertools import groupby

from agentbench.blame.losses import Loss
from agentbench.blame.rewriting import Rewriter
from agentbench.blame.undoing import Undo
from agentbench.calls.run import RunOptions, RunState
from agentbench.cassettes.calls import model_calls
from agentbench.cassettes.cassette import read_cassette
from agentbench.core.results import ablation_variant
from agentbench.core.text import counted
from agentbench.runner.executor import Executor, ThreadExecutor
from agentbench.runner.record import EpisodeRecord
from agentbench.suites.spec import EpisodeSpec

Specs = dict[Loss, EpisodeSpec]


def specs_of(name: str, undos: Mapping[Loss, list[Undo]], usual: RunOptions) -> Specs:
    """Ablations share no call with each other or with the suite. Within one, variants do."""
    specs = {}
    for loss, own in undos.items():
        options = RunOptions(
            "record", budget=usual.budget, reports=usual.reports, concurrency=loss.suite.keys.concurrency
        )
        spec = loss.suite.spec(loss.result.key, options)
        location = replace(spec.location, root=spec.location.work_folder / "_blame" / name)
        specs[loss] = replace(spec, location=location, rewrite=Rewriter(own))
    return specs


def has_applied(specs: Specs) -> bool:
    """Whether the ablation, now that it has run, undid anything."""
    return any(isinstance(spec.rewrite, Rewriter) and spec.rewrite.has_applied for spec in specs.values())


def _labelled(spec: EpisodeSpec, label: str) -> EpisodeSpec:
    assert spec.case, "the episode is a suite's"
    variant = replace(spec.case.variant, name=ablation_variant(spec.case.variant.name, label))
    return replace(spec, case=replace(spec.case, variant=variant))


def run_ablation(specs: Specs, label: str, usual: RunState) -> Generator[tuple[Loss, EpisodeRecord], None, None]:
    """Each ablation has a state of its own, so that a model which is gone stops only the one that asks for it."""
    state = RunState(usual.clock)
    state.backoff = usual.backoff
    for _, group in groupby(specs, key=lambda loss: loss.outline.name):
        own = {loss: _labelled(specs[loss], label) for loss in group}
        first = next(iter(own.values()))
        first.location.prepare()  # which hides the folder from git
        width = first.options.concurrency
        with closing(ThreadExecutor(state, list(own.values()), width) if width > 1 else Executor(state)) as executor:
            for loss, spec in own.items():
                yield loss, executor.record_of(spec)


def _is_recorded(loss: Loss, again: EpisodeSpec) -> bool:
    """A try from before the episode's last recording had other requests."""
    own, tried = loss.cassette, again.location.cassette
    return tried.exists() and own.exists() and tried.stat().st_mtime >= own.stat().st_mtime


def estimate(ablations: Iterable[Specs]) -> str:
    """What the ablations will cost, going by what the lost episodes cost."""
    due = [loss for specs in ablations for loss, again in specs.items() if not _is_recorded(loss, again)]
    if not due:
        return "nothing that is not recorded already"
    calls = {loss: len(model_calls(read_cassette(loss.cassette) or [])) for loss in set(due)}
    figures, results = (
        [counted(len(due), "episode"), counted(sum(map(calls.__getitem__, due)), "call")],
        [loss.result for loss in due],
    )
    if all(each.tokens is not None for each in results):
        tokens = sum((each.tokens or 0) + each.judge_tokens + each.aside_tokens for each in results)
        figures.append(counted(tokens, "token"))
    is_priced = all(each.cost is not None for each in results)
    return f"about {', '.join(figures)}" + f" (${sum(each.cost or 0 for each in results):.2f})" * is_priced
