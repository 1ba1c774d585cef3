import gzip
import tracemalloc

import pytest

from agentbench.core.errors import InputError
from agentbench.tasks.formats import read_rows

MB = 2**20


@pytest.mark.parametrize("name", ["t.jsonl", "t.jsonl.gz"])
def test_a_file_over_the_size_limit_is_refused_without_being_read_whole(tmp_path, monkeypatch, name):
    monkeypatch.setattr("agentbench.core.files.MOST_BYTES", MB)
    (path := tmp_path / name).write_bytes((gzip.compress(b" " * MB) if name.endswith(".gz") else b" " * MB) * 16)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="larger than 1 MB"):
            read_rows(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * MB
