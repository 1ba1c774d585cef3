"""Runs inside the confined process: loads the code, runs each check, and reports how far it got."""

import ast
import json
import operator
import os
import sys
from types import CodeType, ModuleType
from typing import Any, NotRequired, TypedDict

from agentbench.sandbox import program

_CHECK_FILE = "<check>"
_COMPARE = "__agentbench_compare__"
_OPERATORS = {ast.Eq: "eq", ast.Is: "is_"}
_SHOWN = 300


class Job(TypedDict):
    token: NotRequired[str]
    """Starts each line of the report. It is taken out before the code runs."""
    code: str
    checks: list[str]


class _Mismatch(AssertionError):
    """Carries the compared expression, its value and the expected one."""


def _show(value: object) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "..."


def _equals_anything(value: object) -> bool:
    try:
        return (value == object()) is True
    except Exception:
        return False


def _compare(actual: object, expected: object, how: str, source: str) -> None:
    if not getattr(operator, how)(actual, expected) or _equals_anything(actual):
        raise _Mismatch(source, _show(actual), _show(expected))


def _compile_check(check: ast.Module, source: str) -> CodeType:
    """Compile a check with each `assert a == b` rewritten to say what `a` and `b` were."""
    lines = source.encode().splitlines()
    blocks = [check.body]
    for block in blocks:
        for position, statement in enumerate(block):
            blocks += [inner for name in ("body", "orelse") if isinstance(inner := getattr(statement, name, 0), list)]
            test = statement.test if isinstance(statement, ast.Assert) else None
            if not (isinstance(test, ast.Compare) and len(test.ops) == 1 and type(test.ops[0]) in _OPERATORS):
                continue
            left, right = test.left, test.comparators[0]
            if isinstance(right, ast.Call) and not isinstance(left, ast.Call):
                left, right = right, left
            one_line = left.lineno == left.end_lineno
            text = lines[left.lineno - 1][left.col_offset : left.end_col_offset].decode() if one_line else None
            at: dict[str, Any] = {"lineno": statement.lineno, "col_offset": 0}
            facts = [ast.Constant(value, **at) for value in (_OPERATORS[type(test.ops[0])], text or ast.unparse(left))]
            call = ast.Call(ast.Name(_COMPARE, ast.Load(), **at), [left, right, *facts], [], **at)
            block[position] = ast.Expr(call, **at)
    return compile(check, _CHECK_FILE, "exec")


def _explain(error: BaseException, check: str | None) -> dict[str, str]:
    if isinstance(error, _Mismatch):
        source, actual, expected = error.args
        return {
            "reason": f"{source[:_SHOWN]} gave {actual}, expected {expected}",
            "actual": actual,
            "expected": expected,
        }
    lines = {}
    frame = error.__traceback__
    while frame:
        lines[frame.tb_frame.f_code.co_filename] = frame.tb_lineno
        frame = frame.tb_next
    subject = "the code"
    if check is not None and _CHECK_FILE in lines:
        subject = "`" + check.split("\n")[lines[_CHECK_FILE] - 1].strip()[:_SHOWN] + "`"
    if isinstance(error, SystemExit):
        return {"reason": f"{subject} exited early with status {error.code!r}"}
    if isinstance(error, MemoryError):
        return {"reason": f"{subject} went over the memory limit"}
    if isinstance(error, SyntaxError) and error.filename == program.FILE:
        return {"reason": f"the code has a syntax error on line {error.lineno}: {error.msg}"}
    detail = f": {str(error)[:_SHOWN]}" if str(error) else ""
    if isinstance(error, AssertionError) and program.FILE not in lines:
        return {"reason": f"{subject} failed{detail}"}
    where = f" (line {lines[program.FILE]} of the code)" if program.FILE in lines else ""
    return {"reason": f"{subject} raised {type(error).__name__}{detail}{where}"}


def _new_module(name: str) -> dict[str, object]:
    module = sys.modules[name] = ModuleType(name)
    return vars(module)


def _run_script(code: str) -> None:
    try:
        exec(compile(code, program.FILE, "exec"), _new_module("__main__"))
    except SystemExit as error:
        if error.code:
            raise


def _load(code: str, checks: list[ast.Module]) -> dict[str, object]:
    namespace = _new_module("solution")
    flags = 0
    for statement in program.without_demonstration(program.parse(code), checks):
        compiled = compile(ast.Module([statement], []), program.FILE, "exec", flags)
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            flags |= compiled.co_flags
        try:
            exec(compiled, namespace)
        except (Exception, SystemExit):
            # A set-up statement may be a demonstration after all. If it was needed, the checks will fail.
            if isinstance(statement, program.DEFINITIONS):
                raise
    return namespace


def run_job(job: Job, report_fd: int) -> None:
    """Each report is a line: the job's token, which the code is not given, and a JSON object."""
    token, write, dumps = job.pop("token"), os.write, json.dumps

    def report(facts: str) -> None:
        write(report_fd, f"\n{token}{facts}\n".encode())

    report('{"started": true}')
    code, sources = job["code"], job["checks"]
    if any("random" in source for source in (code, *sources)):
        __import__("random").seed(0)
    current = None
    try:
        if sources:
            trees = [ast.parse(source, _CHECK_FILE) for source in sources]
            namespace = _load(code, trees)
            namespace[_COMPARE] = _compare
            for index, current in enumerate(sources):
                report(f'{{"check": {index}}}')
                exec(_compile_check(trees[index], current), namespace)
        else:
            _run_script(code)
    except BaseException as error:
        report(dumps({"passed": False, **_explain(error, current)}))
    else:
        report('{"passed": true}')
