"""The folders that MetaGPT programs write to."""

import os
from pathlib import Path


def project_root() -> Path:
    return Path(os.environ.get("METAGPT_PROJECT_ROOT") or Path.cwd())


def storage_folder() -> Path:
    return project_root() / "workspace/storage"
