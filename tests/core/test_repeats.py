import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentbench.core.repeats import Expander, Shortener, TextTable, with_long_texts

PIECES = ["a" * 300, "line\n" * 70, "🙂" * 260, '{"role": "', "\\n", "<<same as ", "0[:]>>", ">>", "<", "b", "\n"]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(texts, max_size=6))
@pytest.mark.slow
def test_every_series_comes_back(series):
    shortener, expander, table = Shortener(), Expander(), TextTable()
    assert [str(expander.expand(shortener.shorten(text))) for text in series] == series
    value = [{"text": text, "number": 1} for text in series]
    assert with_long_texts(table.without_long_texts(value), table.shortened) == value


def message(n):
    return {"role": "user", "content": "".join(f"Line {line} of message {n}.\n" for line in range(30))}


def marked(messages):
    return [*messages[:-1], messages[-1] | {"cache_control": {"type": "ephemeral"}}]


TOOLS = [{"name": f"tool{n}", "description": f"Does thing number {n}."} for n in range(50)]
SHAPES = {
    "it grows": lambda n: {"messages": [*map(message, range(n))], "tools": TOOLS},
    "a window slides": lambda n: {"messages": [message("system"), *map(message, range(max(n - 30, 0), n))]},
    "the first message changes": lambda n: {"messages": [{"content": f"It is {n}."}, *map(message, range(n))]},
    "a mark moves": lambda n: {"tools": TOOLS, "messages": marked([*map(message, range(n))])},
    "one prompt grows": lambda n: {"prompt": "".join(message(m)["content"] for m in range(n)) + "What next?"},
    "twelve take turns": lambda n: {"messages": [message("system"), *map(message, range(n % 12, n + 1, 12))]},
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_size_follows_the_new_text(shape):
    shortener = Shortener()
    written = sum(len(shortener.shorten(json.dumps(SHAPES[shape](n)))) for n in range(1, 120))
    assert written < 1.3 * len(json.dumps([TOOLS, *map(message, range(120))]))


def test_a_text_that_doubles_again_and_again_is_refused():
    expander = Expander()
    expander.expand("a" * 2**20)
    with pytest.raises(ValueError, match="too long"):
        for n in range(40):
            expander.expand(f"<<same as {n}[:]>>" * 2)
