from pathlib import Path

from agentbench.cassettes.location import file_name


def test_different_ids_never_share_a_file():
    ids = ["a", "A", "a/b", "a_b", "a:b", "..", "con", "中", "é", "e\u0301", "x" * 300, "x" * 301, "a.", "_tests"]
    names = [file_name(name) for name in ids]
    assert len({name.casefold() for name in names}) == len(ids)
    assert all(Path(name).name == name and len(name.encode()) < 200 for name in names)
    # Windows keeps the first for itself and drops a final dot, and the others have a meaning of their own here.
    assert [name for name in ("con", "a.", "..", "_tests", "baseline.json") if file_name(name) == name] == []
