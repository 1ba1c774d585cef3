"""Follows the names in the code that a tool ran, to the constants, classes and cached work that it relies on.

Watching alone would miss these: they were computed at import, or in an earlier episode.
"""

import ast
import functools
import os
import sys
from collections.abc import Callable
from pathlib import Path

from agentbench.calls.definitions import CodePart, Definition, Definitions, Scope, is_a_cache, is_an_import, walk, words
from agentbench.calls.watching import Access, Stamp, Watch, loaded, real_path

Name = tuple[str, str]
"""A file, and a name of its `Definitions`."""
parsed = functools.lru_cache(maxsize=1024)(Definitions)


class Reach:
    def __init__(self, watch: Watch, is_ours: Callable[[str], bool]) -> None:
        self._is_ours = is_ours
        self.names: set[Name] = set()
        self.files: dict[Access, Stamp] = {}
        """What the reached code has read and kept."""
        self._waiting: list[Name] = []
        self._classes: set[Name] = set()
        self._modules: set[str] = set()
        """Each as its path without `.py`."""
        self._attributes: set[str] = set()
        self._from_outside: set[str] = set()
        self._looks_up_any_name = False
        self.definitions = functools.cache(self._read)
        self._imported = [path for path, file in list(loaded.items()) if file.source and is_ours(path)]
        for file, line in list(watch.code):
            self._add_what_ran(real_path(file), line, watch)
        for cls in list(watch.classes):
            if file := getattr(sys.modules.get(cls.__module__), "__file__", ""):
                self._add(real_path(file), cls.__qualname__.replace(".<locals>", ""))
        while self._waiting:
            while self._waiting:
                self._follow(*self._waiting.pop())
            self._add_members()
        self._add_missing_methods()

    def _add_what_ran(self, path: str, line: int, watch: Watch) -> None:
        # A line that once read a file, and now did not, may have met a library's cache, such as Jinja's.
        silent = {each for each in list(loaded[path].last_readers) if (path, each) not in watch.readers}
        for name in self.definitions(path).at(line):
            self._add(path, name)
            for part in self.definitions(path).parts[name]:
                self._add_reads(path, part, silent)

    def _add_missing_methods(self) -> None:
        """A method that a subclass gets later may take the place of one that was used."""
        members = [(path, *name.rpartition(".")[::2]) for path, name in self.names]
        used = {member for path, owner, member in members if (path, owner) in self._classes}
        known = {name.rpartition(".")[2] for _, name in self._classes}
        for path, name in self._classes:
            if not known.isdisjoint(words(self.definitions(path).parts[name][0].nodes)):
                self.names |= {(path, f"{name}.{member}") for member in used}

    def _read(self, path: str) -> Definitions:
        if not (self._is_ours(path) and os.path.isfile(path)):
            return parsed(b"")
        return parsed(loaded[path].source or Path(path).read_bytes())

    def _add(self, path: str, *names: str) -> None:
        for name in names:
            if name in self.definitions(path).parts and (path, name) not in self.names:
                self.names.add((path, name))
                self._waiting.append((path, name))

    def _add_members(self) -> None:
        """The type behind `x.rows` is not known, so it may be the `rows` of any class or module that was reached."""
        for path, name in list(self._classes):
            self._add(path, *(f"{mark}{name}.{attribute}" for attribute in self._attributes for mark in ("", "@")))
        modules = list(self._modules)
        for module in modules:
            inner = {os.path.join(module, name) for name in _modules_in(module) & self._attributes}
            modules += inner - self._modules
            self._modules |= inner
            scopes = (definitions := self.definitions(path := _file_of(module))).scopes
            variables = scopes[0].bound - {scope.name for scope in scopes} if self._looks_up_any_name else set()
            for name in self._attributes | {name for name in variables if not is_an_import(definitions.parts[name])}:
                self._add_global(path, name)
        for path in self._imported:
            self._add(path, *self._from_outside, *(f".{name}" for name in self._attributes))

    def _add_global(self, path: str, name: str, seen: tuple[str, ...] = ()) -> None:
        parts = self.definitions(path).parts
        self._add(path, name, f"@{name}")
        if name in parts and not is_an_import(parts[name]):
            self._from_outside.add(f".{name}")
        for part in [] if path in seen else parts.get("*", []):
            if isinstance(node := part.nodes[0], ast.ImportFrom) and (module := _module(path, node.module, node.level)):
                self.names.add((path, "*"))
                self._add_global(_file_of(module), name, (*seen, path))

    def _follow(self, path: str, name: str) -> None:
        for part in self.definitions(path).parts[name]:
            if part.scope.name == name and not part.is_body:
                self._classes.add((path, name))
            elif part.is_body and part.scope.parent and isinstance(part.scope.parent.node, ast.ClassDef):
                self._add(path, part.scope.parent.name)
            if part.is_kept:
                self._add_reads(path, part)
            for node in walk(part.nodes):
                self._follow_node(path, part, node)

    def _add_reads(self, path: str, part: CodePart, lines: set[int] | None = None) -> None:
        for line, reads in list(loaded[path].reads.items()):
            if (lines is None or line in lines) and part.covers(line):
                self.files |= reads

    def _follow_node(self, path: str, part: CodePart, node: ast.AST) -> None:
        match node:
            case ast.Name(id=name):
                self._follow_name(path, part, name)
            case ast.Attribute(attr=name):
                self._attributes.add(name)
            case ast.Call(func=ast.Name(id="getattr" | "hasattr"), args=[_, ast.Constant(value=str(name)), *_]):
                self._attributes.add(name)
            case ast.Call(func=ast.Name(id="getattr" | "vars" | "globals" as function)):
                self._looks_up_any_name = True
                self._modules |= {path.removesuffix(".py")} if function == "globals" else set()
            case ast.Call(func=ast.Name(id="import_module") | ast.Attribute(attr="import_module")):
                self._modules |= {each.removesuffix(".py") for each in self._imported}
            case ast.Import(names=aliases):
                names = (alias.name if alias.asname else alias.name.partition(".")[0] for alias in aliases)
                self._modules |= {module for name in names if (module := _module(path, name))}
            case ast.ImportFrom(names=aliases) if not part.is_body and (
                module := _module(path, node.module, node.level)
            ):
                for alias in aliases:
                    self._add_global(_file_of(module), alias.name)
                    self._modules |= {os.path.join(module, alias.name)} if alias.name in _modules_in(module) else set()
            case _ if isinstance(node, Definition):
                self._add(path, part.scope.inside(node.name))

    def _follow_name(self, path: str, part: CodePart, name: str) -> None:
        owner, parts = part.scope.owner_of(name), self.definitions(path).parts
        if isinstance(part.scope.node, ast.ClassDef):
            self._add(path, part.scope.inside(name))
        if not owner.parent:
            self._add_global(path, name)
            if not part.is_body and is_a_cache(part.nodes):  # as in `load = functools.cache(read)`
                for wrapped in parts.get(name, []):
                    self._add_reads(path, wrapped)
        elif is_an_import(parts.get(owner.inside(name), [])):
            self._add(path, owner.inside(name))
        elif not (part.is_body and owner is part.scope) and name not in ("self", "cls"):
            self._add(path, owner.inside(name))
            self._from_outside.add(f"{_called_as(owner)}()")


def _called_as(function: Scope) -> str:
    return function.name.removesuffix(".__init__").rpartition(".")[2]


def _file_of(module: str) -> str:
    return package if os.path.isfile(package := os.path.join(module, "__init__.py")) else f"{module}.py"


def _modules_in(package: str) -> set[str]:
    return {name.removesuffix(".py") for name in os.listdir(package)} if os.path.isdir(package) else set()


def _module(importer: str, name: str | None, level: int = 0) -> str | None:
    """Where an imported module lies. Two suites may each have a `helper`, so one beside the importer comes first."""
    parts, folder = name.split(".") if name else [], Path(importer).parent
    if level:
        return str(folder.joinpath(*[".."] * (level - 1), *parts).resolve())
    beside, facts = str(folder / parts[0]), getattr(sys.modules.get(parts[0]), "__dict__", {})
    found = next(iter(facts.get("__path__") or []), None) or (facts.get("__file__") or "").removesuffix(".py")
    is_beside = os.path.isfile(_file_of(beside)) and not (folder / "__init__.py").exists()
    top = beside if is_beside and (not found or loaded[_file_of(beside)].source) else found
    return os.path.join(real_path(top), *parts[1:]) if top else None
