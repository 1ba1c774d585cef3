"""What a suite file says about where its results lie. It is read without importing the agent, so also at a commit."""

import os
from dataclasses import dataclass
from pathlib import Path

from agentbench.cassettes.location import FILE_NAME, file_name
from agentbench.core.errors import InputError
from agentbench.core.yaml_file import YamlFile

SUFFIXES = (".suite.yaml", ".suite.yml")
DEFAULT_CASSETTES = "../cassettes"
DEFAULT_MODEL = "default"


def suite_name(path: Path) -> str:
    return path.name.rpartition(".suite.")[0]


def former_name(was: object) -> str | None:
    """People write the suite's name, or its file's."""
    return None if was is None else suite_name(Path(str(was))) or str(was)


@dataclass(frozen=True)
class SuiteHead:
    path: Path
    model: str
    folder: Path
    """Holds one folder a model."""
    was: str | None
    has_limits: bool

    @classmethod
    def read(cls, path: Path, text: str | None = None) -> "SuiteHead":
        """A file with mistakes gives the defaults. Its mistakes are reported when it is run."""
        try:
            keys = YamlFile(path, text).value()
        except InputError:
            keys = None
        keys = keys if isinstance(keys, dict) else {}
        model = llm.get("model") if isinstance(llm := keys.get("llm"), dict) else None
        cassettes = Path(os.path.normpath(path.parent / str(keys.get("cassettes") or DEFAULT_CASSETTES)))
        folder = cassettes / file_name(suite_name(path))
        return cls(path, str(model or DEFAULT_MODEL), folder, former_name(keys.get("was")), bool(keys.get("gate")))

    def baseline_file(self, model: str | None = None) -> Path:
        return self.folder / file_name(model or self.model) / FILE_NAME
