from agentbench.cassettes.calls import FunctionCall
from agentbench.cassettes.matching import Matcher


def tool(name, result=None, inner=()):
    return FunctionCall(name=name, arguments={}, result=result, inner=list(inner))


def test_equal_calls_are_answered_in_order_whatever_comes_between():
    first, other, second = tool("a", 1), tool("b"), tool("a", 2)
    matcher = Matcher([first, other, second])
    assert [matcher.take(first) for _ in range(3)] == [
        ((first.key, 0), first),
        ((first.key, 1), second),
        ((first.key, 2), None),
    ]
    assert matcher.unplayed == [other]
    assert (matcher.take(other)[1], matcher.unplayed) == (other, [])


def test_a_tool_is_unplayed_until_the_calls_inside_it_are():
    outer, after = tool("outer", inner=[tool("a", "inside")]), tool("a", "after")
    matcher = Matcher([outer, after])
    matcher.take(outer)
    assert matcher.unplayed == [outer, after]
    matcher.skip(outer.inner)
    assert (matcher.take(after)[1].result, matcher.unplayed) == ("after", [])
