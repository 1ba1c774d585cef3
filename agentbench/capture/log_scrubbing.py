"""Keeps keys out of log records, wherever they are sent. httpx, for one, logs each URL with its query."""

import logging
from collections.abc import Callable
from contextlib import suppress

from agentbench.calls.player import current_player
from agentbench.capture.replacing import Replace


def _scrub(record: logging.LogRecord, scrub: Callable[[str], str]) -> None:
    """A record without a key stays as it was, for handlers that read its parts."""
    message = record.getMessage()
    if (clean := scrub(message)) != message:
        record.msg, record.args = clean, ()
    if record.exc_info:
        traceback = logging.Formatter().formatException(record.exc_info)
        if (clean := scrub(traceback)) != traceback:
            record.exc_info, record.exc_text = None, clean


def scrub_logs(replace: Replace) -> None:
    make: Callable[..., logging.LogRecord] = logging.Logger.makeRecord

    def make_record(logger: logging.Logger, *args: object, **kwargs: object) -> logging.LogRecord:
        record = make(logger, *args, **kwargs)
        if player := current_player():
            with suppress(Exception):  # a message that cannot be formatted is for its handler to report
                _scrub(record, player.secrets.scrub)
        return record

    replace(logging.Logger, "makeRecord", make_record)
