"""Every scenario that was observed on MetaGPT 0.8.1: we agree with it, or differ as docs/metagpt.md says."""

import asyncio
import copy
import json
from collections import Counter

import pytest
from episodes import traced_calls
from loopback import prompt_of, raw_completion
from projects import ROOT

from agentbench.agents import ProductManager
from agentbench.runtime import (
    Action,
    Context,
    Environment,
    Message,
    Role,
    TaskResult,
    Team,
    UserRequirement,
    any_to_name,
    extract_state_value_from_output,
)
from agentbench.trace import spans

SCENARIOS = {s["id"]: s for s in json.loads((ROOT / "tests/data/metagpt_behaviour.json").read_text())["scenarios"]}
PRD = dict.fromkeys(("goals", "user_stories", "competitors", "requirement_pool", "open_questions"), ())
HOOKS = (spans.ObserveSpan, spans.ThinkSpan, spans.ActSpan, spans.StepSpan)


def plain(message):
    if message is None:
        return None
    content = "<plan summary>" if message.content.startswith("Goal: ") else message.content
    content = "<JSON listing the PRD document>" if content.startswith('{"docs/prd.json"') else content
    return said(content, message.role, any_to_name(message.cause_by), any_to_name(message.sent_from))


def said(content, role="user", cause_by="UserRequirement", sent_from=""):
    return {"content": content, "role": role, "cause_by": cause_by, "sent_from": sent_from}


class Stage:
    """Builds a scenario's stand-ins, takes its steps, and notes what the file notes."""

    def __init__(self, scenario, model):
        self.scenario, self.counts, self.classes = scenario, Counter(), {"UserRequirement": UserRequirement}
        self.scripts = {kind: list(scenario.get(f"{kind}_replies", [])) for kind in ("think", "plan")}
        self.kinds, self.inputs = [], []
        model.reply = self.reply
        self.roles = [self.role(spec) for spec in scenario["roles"]]
        self.team = Team() if "team" in scenario.get("container", "") else None
        self.env = self.team.env if self.team else Environment()
        if scenario.get("container"):
            self.env.add_roles(self.roles)

    def reply(self, body):
        prompt = prompt_of(body)
        markers = {"Which step comes next": "think", "Plan the work": "plan", "requirements document": "prd"}
        kind = next((kind for marker, kind in markers.items() if marker in prompt), "action")
        self.kinds.append(kind)
        text = self.scripts[kind].pop(0) if kind in self.scripts else json.dumps(PRD) if kind == "prd" else prompt
        tokens = None if self.scenario.get("usage_null") else (1000, 1000)
        return raw_completion(f"```json\n{text}\n```" if kind == "plan" else text, tokens)

    def action(self, name):
        async def run(action, given):
            self.inputs.append(
                {"action": name, "input": given if isinstance(given, str) else [m.content for m in given]}
            )
            self.counts[name] += 1
            if name == "Boom" or (name, self.counts[name]) == ("BoomOnce", 1):
                raise ValueError("boom")
            text = f"{name}#{self.counts[name] - (name == 'BoomOnce')}"
            return (
                None
                if name == "Nothing"
                else text
                if self.scenario.get("offline_actions")
                else await action._aask(text)
            )

        return self.classes.setdefault(name, type(name, (Action,), {"run": run, "__module__": __name__}))

    def role(self, spec):
        if "builtin" in spec:
            return ProductManager(context=Context()) if spec["context"] else ProductManager()
        results = list(spec.get("task_results", []))

        async def act(role):
            todo = role.rc.todo
            given = role.get_memories() if spec["act"] == "all_no_store" else role.get_memories(k=1)[0].content
            if spec["act"] == "nested_think_observe":
                await role._think()
                await role._observe()
                assert role.rc.todo.name
            message = Message(await todo.run(given), role=role.profile, cause_by=type(todo))
            if "no_store" not in spec["act"]:
                role.rc.memory.add(message)
            return message

        async def think(role):
            asks = spec["think"] == "own_llm"
            role._set_state(
                int(extract_state_value_from_output(await role.llm.aask("Which step comes next"))) if asks else 0
            )
            return True if asks else False if spec["think"] == "select0_return_false" else None

        async def act_on_task(role, task):
            return TaskResult(result=await role.actions[0].run(task.instruction), is_success=results.pop(0))

        wanted = {
            "_act": spec["act"] != "default" and act,
            "_think": "think" in spec and think,
            "_act_on_task": results and act_on_task,
        }
        cls = type(
            spec["cls"], (Role,), {"__module__": __name__} | {name: hook for name, hook in wanted.items() if hook}
        )
        self.classes[spec["cls"]] = cls
        actions, watch = (list(map(self.action, spec.get(key, []))) for key in ("actions", "watch"))
        role = cls(
            name=spec["name"],
            profile=spec["profile"],
            **({"actions": actions, "watch": watch} if spec.get("via_ctor") else {}),
        )
        if not spec.get("via_ctor"):
            role.set_actions(actions)
            role._watch(watch or [UserRequirement])
        if "react_mode" in spec:
            role._set_react_mode(spec["react_mode"], spec.get("max_react_loop", 1))
        return role

    def message(self, given):
        if not isinstance(given, dict):
            return given
        fields = dict(given)
        if "cause_by" in fields:
            fields["cause_by"] = self.action(fields["cause_by"])
        if fields.get("send_to", "").startswith("class:"):
            fields["send_to"] = self.classes[fields["send_to"].removeprefix("class:")]
        return Message(**fields)

    async def take(self, step):
        role, op = self.roles[0], step["op"]
        if op != "run_same_object":
            self.given = self.message(step.get("input"))
        if op in ("run", "run_same_object"):
            return {"returned": plain(await role.run(self.given))}
        if op == "while_msg":
            returned, message = [], self.given
            while message and len(returned) < step["cap"]:
                returned.append(plain(message := await role.run(message)))
            return {"returned_each": returned, "stopped_by_cap": bool(message)}
        if op == "team_run":
            self.team.invest(step["investment"])
            self.team.run_project(step["idea"])
            return {"team_returned": await self.team.run(step["n_round"])}
        if op == "env_run":
            await self.env.run()
        else:
            (role.put_message if op == "put" else self.env.publish_message)(self.given)
        return {}

    def observe(self, step, trace):
        first, self.kinds, self.inputs = len(trace.spans), [], []
        try:
            seen = asyncio.run(self.take(step))
        except Exception as error:
            seen = {"raised": type(error).__name__}
        if step["op"] in ("put", "publish"):
            return seen
        new = trace.spans[first:]
        after = {
            role.name: {
                "memory": [plain(message) for message in role.rc.history],
                "state": role.rc.state,
                "todo": role.rc.todo and role.rc.todo.name,
                "is_idle": role.is_idle,
            }
            for role in self.roles
        }
        return seen | {
            "calls": [self.call(hook, trace) for hook in new if isinstance(hook, HOOKS)],
            "actions_run": self.inputs or [{"action": s.name} for s in new if isinstance(s, spans.ActionSpan)],
            "llm_call_kinds": self.kinds,
            "after": after,
        }

    def call(self, hook, trace):
        names = next([action.name for action in role.actions] for role in self.roles if role.name == hook.role)
        noted = {
            "role": hook.role,
            "call": hook.name,
            "depth": sum(isinstance(above, HOOKS) for above in trace.ancestors(hook)),
        }
        match hook:
            case spans.ObserveSpan():
                noted["returned"] = len(hook.news)
            case spans.ThinkSpan():
                noted["state"] = names.index(hook.action) if hook.action else -1
            case spans.ActSpan():
                noted["todo"] = hook.action
            case spans.StepSpan():
                noted["task_id"] = hook.task_id
        return noted | ({"raised": hook.error.partition(":")[0]} if hook.error else {})


def theirs(name):
    """What MetaGPT did, in the form of `Stage.observe`. A span does not keep what `_think` returned."""
    steps = copy.deepcopy(SCENARIOS[name]["observed"])
    for step in steps:
        del step["op"]
        assert step.pop("llm_calls", 0) == len(step.get("llm_call_kinds", []))
        if "raised" in step:  # an exception comes out as itself
            step["raised"] = step["raised"]["original_type"]
        for call in step.get("calls", []):
            call.setdefault("depth", 0)
            if call["call"] == "_think":
                del call["returned"]
    return steps


def at_rest(step, memory, role="Alice", idle=False):
    step["after"][role] = {"memory": memory, "state": -1, "todo": None, "is_idle": idle}


def like(other):
    def expect(steps):
        steps[:] = theirs(other)

    return expect


def keeps_the_message(steps, raised=None):
    for index, step in enumerate(steps):
        at_rest(step, [said("task")], idle=index > 0)
    if raised:
        steps[0]["raised"] = steps[0]["calls"][-1]["raised"] = raised


def starts_again_from_the_first_action(steps):
    def result(name, number):
        return said(f"{name}#{number}", "Worker", name, "Worker")

    memory = [
        said("first"),
        result("Alpha", 1),
        said("second"),
        result("Alpha", 2),
        result("BoomOnce", 1),
        result("Gamma", 1),
    ]
    at_rest(steps[0], memory[:2])
    at_rest(steps[1], memory)
    steps[1]["calls"].insert(1, steps[0]["calls"][1])
    steps[1]["llm_call_kinds"] = ["action"] * 3
    steps[1]["actions_run"] = [
        {"action": message["cause_by"], "input": [earlier["content"] for earlier in memory[:index]]}
        for index, message in enumerate(memory)
        if index >= 3
    ]


def gives_up_planning(steps, kinds=("plan",) * 3, taken=0):
    [step] = steps
    step.pop("raised", None)
    step |= {"returned": said("<plan summary>"), "llm_call_kinds": list(kinds)}
    step["calls"], step["actions_run"] = step["calls"][: 1 + taken], step["actions_run"][:taken]
    at_rest(step, [said("task"), said("<plan summary>")])


def stops_when_idle(calls):
    def expect(steps):
        del steps[0]["calls"][calls:]

    return expect


def both_roles_work(steps):
    [step] = steps
    alice = [call | {"role": "Alice"} | ({"todo": "Alpha"} if "todo" in call else {}) for call in step["calls"]]
    step |= {"calls": alice + step["calls"], "llm_call_kinds": ["action"] * 2}
    step["team_returned"] = "\nHuman: idea\nWorker: Alpha#1\nWorker: Beta#1"
    step["actions_run"].insert(0, {"action": "Alpha", "input": ["idea"]})
    at_rest(step, [said("idea", "Human"), said("Alpha#1", "Worker", "Alpha", "First")])


def delivered_when_the_round_ends(steps):
    like("team_default_constructor")(steps)
    steps[0]["llm_call_kinds"] = []


def team_lets_it_out(steps):
    del steps[0]["team_returned"]
    steps[0]["raised"] = steps[0].pop("swallowed_and_logged")
    at_rest(steps[0], [said("idea", "Human")])


def refuses_the_third_call(steps):
    [step], [full] = steps, theirs("team_5_rounds")
    del step["team_returned"], step["total_cost"]
    step["raised"] = step.pop("swallowed_and_logged")
    step["calls"], step["actions_run"] = full["calls"][:15], full["actions_run"][:3]
    step["calls"][-1]["raised"] = "NoMoneyException"
    for name in step["after"]:
        at_rest(step, full["after"][name]["memory"][:3], name, idle=name != "Charlie")


DIFFERENCES = {
    "think_reply_0_or_1": like("think_reply_empty"),
    "think_reply_minus1_with_prose": like("think_reply_empty"),
    "think_reply_name_only": like("think_reply_1"),
    "product_manager_while_msg_no_context": like("product_manager_while_msg"),
    "stream_usage_null": like("one_action"),
    "action_raises": keeps_the_message,
    "action_returns_none": lambda steps: keeps_the_message(steps, "TypeError"),
    "by_order_raises_then_rerun": starts_again_from_the_first_action,
    "plan_plain_role": gives_up_planning,  # its steps name neither action; test_roles.py has plans that do
    "plan_invalid_json": gives_up_planning,
    "plan_cycle": gives_up_planning,
    "plan_task_always_fails": lambda steps: gives_up_planning(steps, ("plan", "action") * 3, taken=3),
    "team_goes_idle": stops_when_idle(18),
    "team_by_order_publishes_last": stops_when_idle(6),
    "team_same_profile": both_roles_work,
    "team_actions_never_suspend": delivered_when_the_round_ends,
    "team_action_raises": team_lets_it_out,
    "team_budget": refuses_the_third_call,
}


@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.slow
def test_scenario(name, model, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    scenario, expected = copy.deepcopy(SCENARIOS[name]), theirs(name)
    DIFFERENCES.get(name, list)(expected)
    if name in ("plan_plain_role", "plan_cycle"):  # we ask again where MetaGPT did not
        scenario["plan_replies"] *= 3
    with traced_calls("gpt-4-turbo-preview") as trace:
        stage = Stage(scenario, model)
        assert [stage.observe(step, trace) for step in scenario["steps"]] == expected
