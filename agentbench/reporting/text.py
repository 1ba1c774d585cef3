"""Keeps other people's text text."""

import re

_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def visible(text: str) -> str:
    """Control characters as their escapes, so that they neither act on a terminal nor vanish from a page."""
    return _INVISIBLE.sub(lambda found: ascii(found[0])[1:-1], text)


def show_space(text: str) -> str:
    text = text.replace(" ", "\N{MIDDLE DOT}").replace("\t", "\N{RIGHTWARDS ARROW}")
    return re.sub(r"[^\S\n]", lambda found: ascii(found[0])[1:-1], text)
