"""The `logger` of MetaGPT programs."""

import logging
import sys
import traceback


class _Logger:
    """Hands messages to `logging` where that is set up, as under pytest; otherwise prints INFO and above."""

    def _log(self, level: int, message: object, args: tuple[object, ...], kwargs: dict[str, object]) -> None:
        text = str(message)
        if args or kwargs:
            text = text % args if "%" in text and "{" not in text else text.format(*args, **kwargs)
        standard = logging.getLogger("agentbench")
        if standard.hasHandlers():
            standard.log(level, text, stacklevel=3)
        elif level >= logging.INFO:
            print(f"{logging.getLevelName(level)} {text}", file=sys.stderr)

    def debug(self, message: object, *args: object, **kwargs: object) -> None:
        self._log(logging.DEBUG, message, args, kwargs)

    def info(self, message: object, *args: object, **kwargs: object) -> None:
        self._log(logging.INFO, message, args, kwargs)

    def warning(self, message: object, *args: object, **kwargs: object) -> None:
        self._log(logging.WARNING, message, args, kwargs)

    def error(self, message: object, *args: object, **kwargs: object) -> None:
        self._log(logging.ERROR, message, args, kwargs)

    def critical(self, message: object, *args: object, **kwargs: object) -> None:
        self._log(logging.CRITICAL, message, args, kwargs)

    def exception(self, message: object, *args: object, **kwargs: object) -> None:
        self._log(logging.ERROR, message, args, kwargs)
        self._log(logging.ERROR, traceback.format_exc().rstrip(), (), {})

    success = info


logger = _Logger()
