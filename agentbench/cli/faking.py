"""`agentbench fake`: runs a command against the fake model."""

import subprocess
import threading
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from agentbench.core.errors import InputError
from agentbench.core.importing import import_object
from agentbench.core.variables import current_variables
from agentbench.fake.model import FakeModel


def _replies(reference: str) -> Callable[..., Any] | list[Any] | str:
    file, _, name = reference.rpartition(":")
    if not (file.endswith(".py") and name):
        raise InputError(f"`{reference}` should be FILE.py:NAME, where NAME is a function or a list of replies.")
    if not Path(file).is_file():
        raise InputError(f"{file}: there is no such file.")
    if not Path(file).stem.isidentifier():
        raise InputError(f"{file}: Python cannot import a file with this name. Use only letters, digits and _.")
    try:
        found = import_object(f"{Path(file).stem}:{name}", Path(file).parent)
    except ValueError as error:
        raise InputError(f"{file}: {error}") from None
    if not (callable(found) or (isinstance(found, list | str) and found)):
        raise InputError(f"{file}: `{name}` should be a function of the request, a text, or a list of replies.")
    return found


def fake(options: Namespace) -> int:
    command = options.args[options.args[:1] == ["--"] :]
    with closing(FakeModel(_replies(options.replies), port=options.port)) as model, suppress(KeyboardInterrupt):
        if command:
            code = subprocess.run(command, env=current_variables() | model.environment, check=False).returncode
            return code if code >= 0 else 128 - code
        print("The fake model runs until you press Ctrl-C. In another terminal, set:")
        print("\n".join(f"export {name}={value}" for name, value in model.environment.items()), flush=True)
        threading.Event().wait()
    return 130
