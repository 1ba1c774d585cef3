"""Where a suite's cassettes lay before it, its model, a variant or a task got another name."""

from pathlib import Path

from agentbench.analysis.references import References
from agentbench.cassettes.location import episode_file, file_name
from agentbench.cassettes.reuse import Leftovers
from agentbench.core.results import SuiteResult


def leftovers_of(suite: SuiteResult, folder: Path, references: References) -> Leftovers:
    """`folder` holds the suite's cassettes now."""
    baselines = references.baselines(suite)
    earlier = baselines.compared.path.parent if baselines.compared and baselines.compared.path else folder
    if earlier.resolve() == folder.resolve():
        earlier = folder

    def formers() -> dict[Path, Path]:
        variants, tasks = baselines.pairing.variants, baselines.pairing.tasks
        return {
            folder / episode_file(variant, task, trial): (
                earlier / episode_file(variants.get(variant, variant), tasks.get(task, task), trial)
            )
            for variant, task, trial in suite.episode_keys()
        }

    def folders() -> list[Path]:
        found = [earlier.parent, *references.tree.unowned_beside(suite)]
        if suite.was.suite:
            found.append(folder.parents[1] / file_name(suite.was.suite))
        if committed := references.last_committed(suite):
            found.append(committed.folder)
        return [folder.parent, *sorted({path.resolve() for path in found} - {folder.parent.resolve()})]

    return Leftovers(formers, folders)
