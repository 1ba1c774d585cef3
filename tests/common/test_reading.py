import gzip

import pytest

from agentbench.common.errors import InputError
from agentbench.common.reading import read_text


def test_a_file_over_the_size_limit_is_refused_without_being_read_whole(tmp_path, monkeypatch):
    monkeypatch.setattr("agentbench.common.reading.MOST_BYTES", 2**20)
    (path := tmp_path / "t.jsonl.gz").write_bytes(gzip.compress(b" " * 2**21))
    with pytest.raises(InputError, match="larger than 1 MB"):
        read_text(path)
