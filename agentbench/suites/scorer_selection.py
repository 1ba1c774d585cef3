"""A suite's `scorers`."""

from agentbench.core import registry
from agentbench.core.errors import suggestion
from agentbench.core.settings import LLMSettings
from agentbench.core.source import Key, Source
from agentbench.scorers.function import FunctionScorer
from agentbench.scorers.scorer import Scorer, has_check
from agentbench.suites.keys import ScorerKeys, SuiteKeys


def load_scorers(file: Source, keys: SuiteKeys) -> list[Scorer]:
    return [_scorer(entry, file, ["scorers", index], keys.llm) for index, entry in enumerate(keys.scorers)]


def with_check(scorers: list[Scorer]) -> list[Scorer]:
    """The scorers of a task that has a folder. A suite need not name `check`."""
    return scorers if has_check(scorers) else [registry.load("scorers", "check")(), *scorers]


def _scorer(entry: object, file: Source, key: Key, llm: LLMSettings) -> Scorer:
    threshold = None
    if isinstance(entry, dict) and entry.keys() & ScorerKeys.model_fields:
        keys = file.validate(ScorerKeys, entry, key)
        entry, threshold = keys.scorer, keys.threshold
    if isinstance(entry, str) and ":" in entry:
        with file.blaming(key):
            return FunctionScorer(entry, file.path.parent, threshold)
    if threshold is not None:
        raise file.error([*key, "threshold"], "applies only to a scorer of your own, `module:function`. Remove it.")
    [(name, options)] = entry.items() if isinstance(entry, dict) and len(entry) == 1 else [(str(entry), None)]
    if not (kind := registry.load("scorers", name)):
        known = ["{judge: RUBRIC}" if each == "judge" else each for each in registry.names("scorers")]
        raise file.error(key, f"there is no such scorer. {suggestion(str(entry), [*known, 'module:function'])}")
    if not (isinstance(kind, type) and issubclass(kind, Scorer)):
        raise file.error(key, f"`{name}` is not a subclass of Scorer. Fix the package that adds it.")
    key = [*key, name] if isinstance(entry, dict) else key
    with file.blaming(key):
        scorer = kind(_options(kind, name, options, file, key), llm)
    scorer.name = name
    return scorer


def _options(kind: type[Scorer], name: str, given: object, file: Source, key: Key) -> object:
    if not kind.Options:
        if given is not None:
            raise ValueError(f"takes no options. Write `{name}` alone.")
        return None
    fields = kind.Options.model_fields
    if given is None and (required := [each for each in fields if fields[each].is_required()]):
        raise ValueError(f"needs its `{required[0]}`. Write `{{{name}: {required[0].upper()}}}`.")
    if not isinstance(given, dict):
        given = {} if given is None else dict.fromkeys(list(fields)[:1], given)
    return file.validate(kind.Options, given, key)
