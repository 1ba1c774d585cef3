"""Packs the installed agentbench as a wheel, for a CI that cannot reach the place it was installed from."""

import base64
import hashlib
import io
import zipfile
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

_WHEEL = "Wheel-Version: 1.0\nGenerator: agentbench\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _package_files(name: str) -> dict[str, bytes]:
    spec = find_spec(name)
    assert spec and spec.origin, "it is installed with us"
    folder = Path(spec.origin).parent
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts]
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def packed(installed: metadata.Distribution) -> tuple[str, bytes]:
    """The wheel's name and its bytes."""
    stem = f"pytest_agentbench-{installed.version}"
    files = _package_files("agentbench") | _package_files("pytest_agent")
    facts = {name: installed.read_text(name) for name in ("METADATA", "entry_points.txt", "licenses/LICENSE")}
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in (facts | {"WHEEL": _WHEEL}).items() if text}
    hashes = {
        name: base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=") for name, data in files.items()
    }
    record, lines = f"{stem}.dist-info/RECORD", [f"{n},sha256={hashes[n].decode()},{len(d)}" for n, d in files.items()]
    files[record] = "\n".join([*lines, f"{record},,\n"]).encode()
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as wheel:
        for name, data in files.items():
            wheel.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", buffer.getvalue()
