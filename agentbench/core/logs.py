"""The `logger` of MetaGPT programs."""

import logging
import sys
import traceback
from functools import partialmethod


class _Logger:
    """Hands messages to `logging` where that is set up, as under pytest; otherwise prints INFO and above."""

    def _log(self, level: int, message: object, *args: object, **kwargs: object) -> None:
        text = str(message)
        if args or kwargs:
            text = text % args if "%" in text and "{" not in text else text.format(*args, **kwargs)
        standard = logging.getLogger("agentbench")
        if standard.hasHandlers():
            standard.log(level, text, stacklevel=2)
        elif level >= logging.INFO:
            print(f"{logging.getLevelName(level)} {text}", file=sys.stderr)

    debug = partialmethod(_log, logging.DEBUG)
    info = success = partialmethod(_log, logging.INFO)
    warning = partialmethod(_log, logging.WARNING)
    error = partialmethod(_log, logging.ERROR)
    critical = partialmethod(_log, logging.CRITICAL)

    def exception(self, message: object, *args: object, **kwargs: object) -> None:
        self.error(message, *args, **kwargs)
        self.error(traceback.format_exc().rstrip())


logger = _Logger()
