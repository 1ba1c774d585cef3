"""A suite's `scorers`."""

from agentbench.core.errors import suggestion
from agentbench.core.importing import import_object
from agentbench.core.settings import LLMSettings
from agentbench.core.source import Key
from agentbench.core.yaml_file import YamlFile
from agentbench.scorers.function import FunctionScorer
from agentbench.scorers.scorer import Scorer
from agentbench.scorers.table import BY_NAME, WITH_OPTIONS
from agentbench.suites.keys import ScorerKeys, SuiteKeys


def load_scorers(file: YamlFile, keys: SuiteKeys) -> list[Scorer]:
    return [_scorer(entry, file, ["scorers", index], keys.llm) for index, entry in enumerate(keys.scorers)]


def _scorer(entry: object, file: YamlFile, key: Key, llm: LLMSettings) -> Scorer:
    if isinstance(entry, dict) and len(entry) == 1:
        [(name, options)] = entry.items()
        if name in WITH_OPTIONS:
            return WITH_OPTIONS[name](options, file, [*key, name], llm)
    threshold = None
    if isinstance(entry, dict) and entry.keys() & ScorerKeys.model_fields:
        keys = file.validate(ScorerKeys, entry, key)
        entry, threshold = keys.scorer, keys.threshold
    if isinstance(entry, str) and ":" in entry:
        with file.blaming(key):
            return FunctionScorer(entry, import_object(entry, file.path.parent), threshold)
    if threshold is not None:
        raise file.error([*key, "threshold"], "applies only to a scorer of your own, `module:function`. Remove it.")
    if found := next((scorer for scorer in BY_NAME if scorer.name == entry), None):
        return found
    hint = suggestion(str(entry), [*(scorer.name for scorer in BY_NAME), "{judge: RUBRIC}", "module:function"])
    raise file.error(key, f"there is no such scorer. {hint}")
