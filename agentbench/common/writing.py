"""Writes files so that a kill or a full disk leaves the old ones whole."""

import gzip
import os
import uuid
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path


def no_temporary_room(what: str, error: OSError) -> str:
    return f"Cannot keep {what} in the temporary folder: {error.strerror}. Make room, or set TMPDIR."


def replace_file(path: Path, text: str | Iterable[str], work_folder: Path | None = None) -> None:
    """Write a file so that it is at every moment either the old one or the new one."""
    replace_files({path: text}, work_folder)


def replace_files(texts: Mapping[Path, str | Iterable[str]], work_folder: Path | None = None) -> None:
    """None is replaced until all are written, so a disk that fills leaves no mix of old and new."""
    drafts = {path: (work_folder or path.parent) / f".{uuid.uuid4().hex}.tmp" for path in texts}
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            parts = (part.encode("utf-8", "backslashreplace") for part in ([text] if isinstance(text, str) else text))
            with drafts[path].open("wb") as file:
                file.writelines([gzip.compress(b"".join(parts), mtime=0)] if path.suffix == ".gz" else parts)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except BaseException:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        raise
