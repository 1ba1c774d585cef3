"""The private names of other packages that we cannot do without, and a clear error where one has moved."""

import functools
from importlib import metadata
from pkgutil import resolve_name

from agentbench.core.errors import InputError

# For each package: the newest version that we have tested, and the names in each module or class.
_USED: dict[str, tuple[str, dict[str, tuple[str, ...]]]] = {
    "aiohttp": (
        "3.14.5",
        {
            "aiohttp:ClientSession": ("_request", "_middlewares"),
            "aiohttp:ClientResponse": ("_body", "_headers", "_raw_headers", "_raw_cookie_headers"),
            "aiohttp:StreamReader": ("_wait",),
        },
    ),
    "botocore": (
        "1.45.9",
        {
            "botocore.client:BaseClient": ("_make_api_call",),
            "botocore.session:Session": ("_resolve_region_name",),
            "botocore.signers:RequestSigner": ("_credentials",),
        },
    ),
    "pytest": (
        "9.2.0",
        {"pytest:PytestPluginManager": ("_importconftest",), "_pytest:config": ("ConftestImportFailure",)},
    ),
    "vcrpy": ("10.0.0", {"vcr.stubs.aiohttp_stubs": ("_NoConnection", "MockClientResponse", "MockStream")}),
}


@functools.cache
def require_private_names(package: str) -> None:
    """Without this check, we might set an attribute that nothing reads any more, and replay something else."""
    tested, owners = _USED[package]
    if missing := [f"{owner}.{name}" for owner, names in owners.items() for name in names if not _has(owner, name)]:
        raise InputError(
            f"agentbench does not work with {package} {metadata.version(package)}, which has no "
            f'{missing[0].replace(":", ".")}. Upgrade agentbench, or run: pip install "{package}<={tested}"'
        )


def _has(path: str, name: str) -> bool:
    try:
        owner = resolve_name(path)
    except (ImportError, AttributeError):
        return False
    # An attribute of an instance shows only in the code that sets it.
    return hasattr(owner, name) or (name in getattr(getattr(owner.__init__, "__code__", None), "co_names", ()))
