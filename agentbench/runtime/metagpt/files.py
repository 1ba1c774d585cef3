"""MetaGPT's helpers that read and write files."""

import json
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python


def _write(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


class File:
    @staticmethod
    async def write(root_path: str | Path, filename: str, content: bytes) -> Path:
        return _write(Path(root_path, filename), content)

    @staticmethod
    async def read(file_path: str | Path, chunk_size: int | None = None) -> bytes:
        return Path(file_path).read_bytes()


async def aread(filename: str | Path, encoding: str = "utf-8") -> str:
    return Path(filename).read_text(encoding)


async def awrite(filename: str | Path, data: str, encoding: str = "utf-8") -> None:
    _write(Path(filename), data.encode(encoding))


def read_json_file(json_file: str | Path, encoding: str = "utf-8") -> Any:
    return json.loads(Path(json_file).read_text(encoding))


def write_json_file(json_file: str | Path, data: object, encoding: str | None = None, indent: int = 4) -> None:
    text = json.dumps(data, ensure_ascii=False, indent=indent, default=to_jsonable_python)
    _write(Path(json_file), text.encode(encoding or "utf-8"))
