"""The project's text files, in which a prompt may have been typed."""

import os
from pathlib import Path

_CODE = (
    *(".py", ".j2", ".jinja", ".jinja2", ".prompt", ".txt", ".tmpl", ".yaml", ".yml", ".toml"),
    *(".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx", ".hbs", ".sh", ".go", ".rs", ".rb", ".php"),
    *(".java", ".kt", ".scala", ".cs", ".swift", ".ex", ".lua", ".c", ".cpp"),
)
_OTHER = (".json", ".jsonl", ".csv", ".md")
_SKIPPED = {"cassettes", "reports", "node_modules", "site-packages", "build", "dist", "target", "vendor", "__pycache__"}
_OUR_FILES = ("interactions:", '{"format"', '{\n "format"')
"""How cassettes, traces and results start."""
_MOST_FILES, _MOST_BYTES = 5000, 1_000_000


def project_texts(root: Path, before: float = float("inf")) -> dict[Path, str]:
    """The files that were last written before that time. Docs and tests come last, since they only quote a prompt."""
    paths: list[Path] = []
    for folder, folders, files in os.walk(root):
        is_venv = "pyvenv.cfg" in files
        folders[:] = [] if is_venv else sorted(f for f in folders if f not in _SKIPPED and f[0] != ".")
        paths += [Path(folder, name) for name in sorted(files) if name.endswith(_CODE + _OTHER)]
        if len(paths) > _MOST_FILES:
            break
    texts = {}
    for path in sorted(paths, key=lambda path: (path.suffix in _OTHER, path.name.startswith("test_"))):
        try:
            is_wanted = path.is_file() and (stat := path.stat()).st_size < _MOST_BYTES and stat.st_mtime < before
            text = path.read_text("utf-8") if is_wanted else ""
        except (OSError, UnicodeError):
            continue
        if "\ninteractions:" not in text[:40] and not text.startswith(_OUR_FILES):
            texts[path] = text
    return texts
