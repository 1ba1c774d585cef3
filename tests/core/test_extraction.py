"""Finding the code in a reply."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentbench.agents import extract_code
from agentbench.core.extraction import opening_fence

seeded = settings(derandomize=True, database=None, deadline=None)
PIECES = ["```", "~~~", "python", "\n", "def f():", "    pass", "@", "import a", "[", "]", "{", "}", "0", ",", "\0"]
replies = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)
CODE = "def f(x):\n    return x"


@pytest.mark.parametrize(
    "reply",
    [
        CODE,
        f"Sure:\n```python\n{CODE}\n```\nUse it:\n```python\nprint(f(1))\n```",
        f"```bash\nimport me\n```\n```Python\n{CODE}\n```",
        f"```\n{CODE}",
        f"Here it is: ```py\n{CODE}```",
        f"Here it is.\n\n{CODE}\n\nThis function returns x.",
        f"```python\n{CODE}\n```".replace("\n", "\r\n"),
        f"1. Step\n   ```python\n   {CODE.replace(chr(10), chr(10) + '   ')}\n   ```",
        f"```python\n{CODE}\n```\n```python\ndef f(x):\n    return (",
    ],
)
def test_code_is_found(reply):
    assert extract_code(reply) == CODE


@seeded
@given(st.text(), replies)
@pytest.mark.slow
def test_code_survives_whatever_its_strings_hold(text, noise):
    code = f"def f():\n    return {text + noise!r}"
    assert extract_code(code) == extract_code(f"Look.\n```python\n{code}\n```\nDone.") == code
    assert len(extract_code(noise)) <= len(noise)


def test_a_reasoning_tag_inside_code_is_code():
    code = "def f(text):\n    return text.split('</think>')[0]"
    assert extract_code(f"<think>def g(): pass</think>\n```python\n{code}\n```") == extract_code(code) == code


@seeded
@given(st.lists(st.sampled_from(["`", "```", "~", "~~~", " ", ":", "py", "\t", "#", "."]), max_size=8).map("".join))
def test_a_fence_opens_where_it_did_in_the_first_release(line):
    """That release's pattern took quadratic time. Users' cassettes depend on what it matched."""
    released = re.fullmatch(r"(?:.*?[\s:])??(`{3,}|~{3,})[ \t]*([\w+#-]*)[^`]*", line)
    assert ((found := opening_fence(line)) and found.groups()) == (released and released.groups())
