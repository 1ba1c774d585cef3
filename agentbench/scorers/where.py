"""`where`: one of Jinja's sandboxed expressions, over the arguments of a call.

Jinja, like Python, finds that "900" is not 900 and that "false" is true. Here such a question has no answer.
"""

import math
import operator
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, nodes
from jinja2.meta import find_undeclared_variables
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from agentbench.trace.spans import Parameters

_KINDS = {bool: "boolean", int: "number", float: "number", str: "string", list: "array", tuple: "array", dict: "object"}


class Undecidable(Exception):
    """The arguments are missing, broken or of another type. The message says which."""


def _kind(value: object) -> str:
    """The value's type, as JSON Schema names it."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, float) and math.isnan(value):
        raise Undecidable("NaN is not a number")
    return "null" if value is None else _KINDS.get(type(value), "string")


def _compare(test: Callable[[Any, Any], bool], left: object, right: object) -> bool:
    if _kind(left) != _kind(right):
        raise Undecidable(f"it compares {_kind(left)} with {_kind(right)}")
    if isinstance(left, list | tuple) and isinstance(right, list | tuple):
        left, right = list(left), list(right)
        for pair in zip(left, right, strict=False):
            _compare(operator.eq, *pair)
    return test(left, right)


def _is_in(item: object, whole: Any) -> bool:
    if not isinstance(whole, str) and (kinds := set(map(_kind, whole := list(whole)))) and _kind(item) not in kinds:
        raise Undecidable(f"it compares {_kind(item)} with {min(kinds)}")
    return item in whole


def _truth(value: object) -> bool:
    if _kind(value) != "boolean":
        raise Undecidable(f"it needs true or false, and has {_kind(value)}")
    return value is True


class _Environment(ImmutableSandboxedEnvironment):
    def __init__(self) -> None:
        super().__init__(undefined=StrictUndefined, optimized=False)
        self.globals.clear()  # `range` and `namespace` may be arguments
        comparisons = (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)
        tests: dict[str, Any] = self.tests
        tests |= {name: partial(_compare, test) for name, test in tests.items() if test in comparisons}
        tests |= {"lteq": tests["le"], "gteq": tests["ge"], "in": _is_in, "notin": lambda *pair: not _is_in(*pair)}
        self.filters |= {"_truth": _truth, "int": int, "float": float}  # Jinja's own make 0 of "$900"

    def getattr(self, obj: Any, attribute: str) -> Any:
        """`order.items` is the field of that name, and never the method."""
        if isinstance(obj, dict) and attribute != "get":
            return obj.get(attribute, self.undefined(f"`{attribute}` is missing"))
        return super().getattr(obj, attribute)


class _Strict(NodeTransformer):
    """Turns each comparison into one of the tests above, and lets only true and false be conditions."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        match node:
            case nodes.Compare(ops=[nodes.Operand(expr=nodes.Const(value=None))]):
                return node
            case nodes.Compare():
                left, whole = node.expr, nodes.Const(True)
                for each in node.ops:
                    whole, left = nodes.And(whole, nodes.Test(left, each.op, [each.expr], [], None, None)), each.expr  # type: ignore[assignment]
                return whole
            case nodes.Not():
                node.node = _condition(node.node)
            case nodes.And() | nodes.Or():
                node.left, node.right = _condition(node.left), _condition(node.right)
            case nodes.CondExpr():
                node.test = _condition(node.test)
        return node


def _condition(node: nodes.Node) -> nodes.Expr:
    return nodes.Filter(node, "_truth", [], [], None, None)


class Where:
    def __init__(self, text: str) -> None:
        environment = _Environment()
        try:
            parser = Parser(environment, text, state="variable")
            expression = _condition(_Strict().visit(parser.parse_expression()))
            if not parser.stream.eos:
                parser.fail(f"unexpected {parser.stream.current.value!r}")
            # `compile_expression` cannot take a tree, so this is a template that gives 1 or 0.
            tree = nodes.Template([nodes.Output([nodes.Filter(expression, "int", [], [], None, None)])])
            tree.set_lineno(1).set_environment(environment)
            self.names = sorted(find_undeclared_variables(tree))
            self._template = environment.from_string(tree)
        except TemplateSyntaxError as error:
            raise ValueError(f"is not an expression such as `amount > 100`: {error.message}") from None
        if not self.names:
            raise ValueError("names no argument, so it is the same for every call. Write one such as `amount > 100`.")

    def holds(self, arguments: object, parameters: Parameters) -> bool:
        """Raises Undecidable rather than guess."""
        if not isinstance(arguments, dict):
            raise Undecidable("the arguments are not a JSON object")
        for name in self.names:
            kinds = (parameters or {}).get(name)
            if kinds and name in arguments and _kind(arguments[name]) not in kinds:
                raise Undecidable(f"`{name}` should be of type {kinds[0]}")
        missing = {name: StrictUndefined(f"`{name}` is missing") for name in self.names}
        try:
            return self._template.render(missing | arguments) == "1"
        except Exception as error:  # whatever the model's values make of the user's expression
            raise Undecidable(str(error)) from None


compiled = lru_cache(maxsize=256)(Where)
"""A scorer keeps only the text, since a template cannot be pickled."""
