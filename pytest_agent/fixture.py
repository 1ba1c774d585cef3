"""`agent_trace`: tracing and a cassette for a plain test."""

import asyncio
import inspect
import os
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import pytest
from pydantic import ValidationError

from agentbench.analysis.verdict import failure_message
from agentbench.calls.player import Player
from agentbench.capture.credentials import placeholder_keys
from agentbench.cassettes.location import Location, file_name
from agentbench.client.context import Defaults
from agentbench.core.errors import InputError
from agentbench.core.settings import LLMSettings
from agentbench.core.source import Source
from agentbench.runner.finished import finished_test
from agentbench.runner.scope import Scope, agent_scope
from agentbench.runner.time_limit import ending_after_a_miss
from agentbench.suites.keys import MatchKeys
from agentbench.trace.trace import Trace
from pytest_agent.wiring import OUTGOING, SECRETS, wiring_of

_SCOPE = pytest.StashKey[Scope]()
_OPEN = pytest.StashKey[ExitStack]()
RUNS_AGAIN = pytest.StashKey[bool]()
_PLUGIN = "agentbench-fixture"


def _marker_keywords(item: pytest.Item) -> dict[str, Any]:
    keywords: dict[str, Any] = {}
    for marker in reversed(list(item.iter_markers("agent"))):
        if marker.args or marker.kwargs.keys() - {"llm", "cassette", "match"}:
            pytest.fail("The agent marker takes only the keywords `llm`, `cassette` and `match`.", pytrace=False)
        if not isinstance(marker.kwargs.get("llm") or {}, dict):
            pytest.fail('The agent marker\'s `llm` should be a dictionary, such as {"model": "gpt-4o"}.', pytrace=False)
        keywords |= {**marker.kwargs, "llm": keywords.get("llm", {}) | (marker.kwargs.get("llm") or {})}
    return keywords


def location_of(item: pytest.Item) -> Location:
    model = item.config.option.agent_model
    if cassette := _marker_keywords(item).get("cassette"):
        path = item.path.parent / cassette
        return Location(
            path.parent, Path(f"{path.stem}@{file_name(model)}{path.suffix}" if model else path.name), named=True
        )
    root = item.config.rootpath
    module = Path(os.path.relpath(item.path, root)).with_suffix("")
    name = item.nodeid.partition("::")[2]
    file = f"{file_name(name)}{f'@{file_name(model)}' if model else ''}.yaml"
    return Location(root / item.config.getini("agent_cassettes"), Path("_tests", *map(file_name, module.parts), file))


@contextmanager
def traced_test(item: pytest.Item) -> Iterator[Trace]:
    if not item.config.pluginmanager.has_plugin(_PLUGIN):
        item.config.pluginmanager.register(_Hooks(), _PLUGIN)
    session, keywords = wiring_of(item.config).session, _marker_keywords(item)
    try:
        usual = LLMSettings(**keywords.get("llm", {}))
    except ValidationError as error:
        problem = error.errors()[0]
        raise pytest.fail.Exception(f"The agent marker's llm.{problem['loc'][0]}: {problem['msg']}.", False) from None
    try:
        rules = Source(item.path).validate(MatchKeys, keywords.get("match") or {}, ["match"]).rules
    except InputError as error:
        raise pytest.fail.Exception(f"The agent marker's {str(error).partition(': ')[2]}", False) from None
    player = Player(location_of(item), session, session.model_check(usual.model), rules)
    with ExitStack() as stack:
        stack.enter_context(placeholder_keys())
        scope = stack.enter_context(
            agent_scope(player, Defaults(usual if usual.given() else None, model=session.model))
        )
        item.stash[_SCOPE], item.stash[SECRETS], item.stash[_OPEN] = scope, player.secrets, stack
        stack.callback(item.stash.__delitem__, _SCOPE)
        yield scope.trace


def _conclude(item: pytest.Item, scope: Scope, error: BaseException | None) -> None:
    """Save, report, and fail the test if its cassette does not fit, whatever the test made of that."""
    scope.player.settle(None if isinstance(error, AssertionError | pytest.fail.Exception) else error)
    wiring, ending = wiring_of(item.config), scope.end(cut_short=error is not None, keep_empty=False)
    wiring.stop_if_needed(item)
    if ending.over_budget:
        pytest.skip("the budget is spent")
    if (problem := scope.player.problem) and problem.starts_again and RUNS_AGAIN not in item.stash:
        item.stash[RUNS_AGAIN] = True
        pytest.skip("a recorded call has to be asked again, so the test starts again")
    reason = failure_message(ending.status, ending.reason) if ending.status else str(error or "")
    finished = finished_test(scope, ending, item.nodeid, item.path, reason, with_trace=bool(wiring.report_folder))
    item.stash[OUTGOING] = finished
    if ending.status:
        raise pytest.fail.Exception(finished["reason"], pytrace=False) from None


class _Hooks:
    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        error = None
        try:
            with ending_after_a_miss(item.stash[_SCOPE].player) if _SCOPE in item.stash else nullcontext():
                yield
        except KeyboardInterrupt:
            raise
        except BaseException as raised:
            error = raised
        if _SCOPE in item.stash:
            _conclude(item, item.stash[_SCOPE], error)
        if error:
            raise error

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self, item: pytest.Item) -> Generator[None, None, None]:
        """A refused call is no `Exception`, so after one in another fixture's teardown pytest never gets to ours."""
        try:
            yield
        finally:
            if _OPEN in item.stash:
                item.stash[_OPEN].close()

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> Generator[None, object, object]:
        """Run an async test that no plugin such as pytest-asyncio has taken on."""
        test = pyfuncitem.obj
        if (
            _SCOPE in pyfuncitem.stash
            and inspect.iscoroutinefunction(test)
            and "anyio_backend" not in pyfuncitem.funcargs
        ):
            pyfuncitem.obj = lambda **arguments: asyncio.run(test(**arguments))
        try:
            return (yield)
        finally:
            pyfuncitem.obj = test
