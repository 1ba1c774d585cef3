"""The helpers that exist only under `metagpt.*`: messages with a fixed `role`, files, and parsers of replies."""

import ast
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from agentbench.runtime.message import Message


class UserMessage(Message):
    pass


class SystemMessage(Message):
    role: str = "system"


class AIMessage(Message):
    role: str = "assistant"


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


_FENCED = re.compile(r"```([\w+#.-]*)(?:[^\n`]*\n\s*?^| +)(.*?)```", re.DOTALL | re.MULTILINE)


def _fenced(text: str, language: str) -> str | None:
    return next((code for label, code in _FENCED.findall(text) if label.startswith(language)), None)


def _literal(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    try:
        return ast.literal_eval(text)
    except (SyntaxError, ValueError) as error:
        raise ValueError(f"The reply has something that is neither JSON nor a Python value: {text[:200]!r}") from error


def _between(text: str, opening: str, closing: str) -> str | None:
    start, end = text.find(opening), text.rfind(closing)
    return text[start : end + 1] if 0 <= start < end else None


def _sections(text: str) -> dict[str, str]:
    parts = (part.partition("\n") for part in text.split("##") if part.strip())
    return {title.strip(): body.strip() for title, _, body in parts}


def _assigned(text: str) -> str:
    return text.rpartition("=")[2].strip().strip("'").strip('"')


class CodeParser:
    """`block` is part of a `##` heading, or empty for the whole text."""

    parse_blocks = staticmethod(_sections)

    @staticmethod
    def parse_block(block: str, text: str) -> str:
        return next((body for title, body in _sections(text).items() if block in title), "")

    @classmethod
    def parse_code(cls, block: str | None = None, text: str = "", lang: str = "") -> str:
        """The first fenced block. Without one, the text is taken to be the code."""
        section = cls.parse_block(block, text) if block else text
        return section if (code := _fenced(section, lang)) is None else code

    @classmethod
    def parse_str(cls, block: str, text: str, lang: str = "") -> str:
        return _assigned(cls.parse_code(block, text, lang))

    @classmethod
    def parse_file_list(cls, block: str, text: str, lang: str = "") -> Any:
        if (found := _between(cls.parse_code(block, text, lang), "[", "]")) is None:
            raise ValueError("The reply has no list.")
        return _literal(found)


class OutputParser:
    parse_str = staticmethod(_assigned)

    @staticmethod
    def parse_blocks(text: str) -> dict[str, str]:
        return {title.removesuffix(":").strip(): body for title, body in _sections(text).items()}

    @staticmethod
    def parse_code(text: str, lang: str = "") -> str:
        if (code := _fenced(text, lang)) is None:
            raise ValueError("The reply has no code block.")
        return code

    @staticmethod
    def parse_python_code(text: str) -> str:
        """Take the code from a whole block, from a block that was cut off, or from the bare text."""
        unclosed = text.partition("```python")[2].lstrip() or text
        for code in filter(None, (_fenced(text, "python"), unclosed.partition("```")[0])):
            with suppress(SyntaxError, ValueError):
                ast.parse(code)
                return code
        raise ValueError("The reply has no valid Python code.")

    @staticmethod
    def parse_file_list(text: str) -> Any:
        return text.split("\n") if (found := _between(text, "[", "]")) is None else _literal(found)

    @classmethod
    def parse_data(cls, data: str) -> dict[str, Any]:
        """Each section's code, or failing that its list or its lines."""
        sections: dict[str, Any] = cls.parse_blocks(data)
        for title, body in sections.items():
            with suppress(ValueError):
                sections[title] = cls.parse_file_list(body) if (code := _fenced(body, "")) is None else code
        return sections

    @staticmethod
    def extract_content(text: str, tag: str = "CONTENT") -> str:
        inside, closed, _ = text.partition(f"[{tag}]")[2].partition(f"[/{tag}]")
        if not closed:
            raise ValueError(f"The reply has nothing between [{tag}] and [/{tag}].")
        return inside.strip()

    @staticmethod
    def extract_struct(text: str, data_type: type) -> Any:
        """The list or the dictionary in the text; an empty one if there is none."""
        found = _between(text, "[", "]") if data_type is list else _between(text, "{", "}")
        if not isinstance(value := data_type() if found is None else _literal(found), data_type):
            raise ValueError(f"Expected a {data_type.__name__} in the reply, but found a {type(value).__name__}.")
        return value
