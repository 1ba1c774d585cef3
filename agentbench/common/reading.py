"""Reads text files."""

import codecs
import gzip
import io
import zlib
from pathlib import Path

from agentbench.common.errors import InputError, shown

MOST_BYTES = 200 * 2**20
LFS_POINTER = "version https://git-lfs"
_POINTER = "is a Git LFS pointer, not the file itself. Run `git lfs pull`."


def read_text(path: Path) -> str:
    """A text file as editors and spreadsheets save it: UTF-8 or, with a byte-order mark, UTF-16; maybe gzipped."""
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        if isinstance(error, gzip.BadGzipFile) and path.read_bytes().startswith(LFS_POINTER.encode()):
            raise InputError(f"{shown(path)}: {_POINTER}") from None
        raise InputError(f"{shown(path)}: cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > MOST_BYTES:
        raise InputError(f"{shown(path)}: is larger than {MOST_BYTES // 2**20} MB. Split it.")
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{shown(path)}:{line}: is not UTF-8 text. Save the file as UTF-8.") from None
    if text.startswith(LFS_POINTER):
        raise InputError(f"{shown(path)}: {_POINTER}")
    if text.lstrip().startswith("```"):
        raise InputError(f"{shown(path)}:1: starts with a Markdown fence. Remove the ``` lines.")
    return text
