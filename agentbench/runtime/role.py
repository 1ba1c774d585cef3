"""A role observes messages, thinks, and acts."""

import copy
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, InstanceOf, PrivateAttr

from agentbench.client.context import Config, Context
from agentbench.client.llm import LLM
from agentbench.core.task import as_text
from agentbench.runtime import prompts
from agentbench.runtime.action import Action, ActionOutput, UserRequirement
from agentbench.runtime.action_node import ActionNode
from agentbench.runtime.decisions import Human, decide, distinct_names
from agentbench.runtime.hooks import trace_hooks
from agentbench.runtime.long_term_memory import LongTermMemory
from agentbench.runtime.message import Message, any_to_name, any_to_str
from agentbench.runtime.plan import Plan, PlanStep, TaskResult, UnusablePlan, action_of, ask_for_plan
from agentbench.runtime.role_context import Progress, RoleContext, RoleReactMode
from agentbench.runtime.running import NOTHING_DONE, OBSERVERS, begin_run, is_repeated, reason_for, recalling, remember
from agentbench.runtime.saved_objects import CODEC, load_context, save_context
from agentbench.runtime.saving import reading_saved, restore_role, save_role, write_saved
from agentbench.trace.spans import StopReason


def _as_memory(value: object) -> object:
    return LongTermMemory(value) if isinstance(value, str | Path) else value


class Role(BaseModel):
    """A subclass calls `set_actions` in its constructor, and may override `_observe`, `_think` and `_act`."""

    model_config = ConfigDict(arbitrary_types_allowed=True, extra="allow")

    name: str = ""
    profile: str = ""
    goal: str = ""
    constraints: str = ""
    desc: str = ""
    """Replaces the system message that name, profile, goal and constraints would give."""
    is_human: bool = False
    recovered: bool = False
    """Whether the next `run` resumes an interrupted run."""
    long_term_memory: Annotated[Any, BeforeValidator(_as_memory)] = Field(default=None, repr=False, exclude=True)
    """A `LongTermMemory`, or the path of one."""
    decision_format: Literal["text", "json"] = "text"
    """`json` holds decisions and plans to a schema, which the server has to support."""
    max_plans: int = Field(default=3, ge=1)
    """How often one run may ask for a plan: the first, and another after each failed step or unusable reply."""
    actions: list[Any] = Field(default_factory=list)
    states: list[str] = Field(default_factory=list)
    context: Context = Field(default_factory=Context, repr=False, exclude=True)
    llm: Any = Field(default=None, repr=False, exclude=True)
    """An `LLM`, or a dictionary of settings for one."""
    rc: InstanceOf[RoleContext] = Field(default_factory=RoleContext, repr=False, exclude=True)
    _own_config: Config | None = PrivateAttr(default=None)

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        trace_hooks(cls, Role, OBSERVERS)

    def __init__(self, *, config: Config | None = None, watch: Iterable[object] | None = None, **fields: Any) -> None:
        trace_hooks(type(self), Role, OBSERVERS)  # for Role itself, and for hooks assigned after the class was made
        super().__init__(**{name: value for name, value in fields.items() if (name, value) != ("context", None)})
        if config is not None:
            self._take_config(config)
        if self.is_human:
            self.llm = Human()
        elif self.llm is None or isinstance(self.llm, dict):
            self.llm = LLM(context=self.context, **self.llm or {})
        elif isinstance(self.llm, LLM):
            self.llm = copy.copy(self.llm)  # the same client may serve other roles, under other system messages
        self._watch(watch or [UserRequirement])
        self.set_actions(self.actions)

    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other

    @property
    def config(self) -> Config:
        return self._own_config or self.context.config

    @config.setter
    def config(self, config: Config) -> None:
        self._take_config(config)
        self._lend_to_actions()

    def set_config(self, config: Config, override: bool = False) -> None:
        if override or not self._own_config:
            self.config = config

    def set_llm(self, llm: object, override: bool = True) -> None:
        """Set the model of the role, and of the actions that have none of their own. Assigning `llm` skips those."""
        self.llm = copy.copy(llm) if isinstance(llm, LLM) else llm
        self._lend_to_actions()

    def _take_config(self, config: Config) -> None:
        self._own_config = Config.model_validate(config)
        if not self.rc.env:
            self.context = self.context.model_copy(update={"config": self._own_config})

    @property
    def git_repo(self) -> Path | None:
        """The prepared workspace."""
        return self.context.workspace

    @property
    def is_idle(self) -> bool:
        return not self.rc.news and not self.rc.todo and self.rc.msg_buffer.empty()

    @property
    def todo_action(self) -> str:
        """The name of the action that is, or would be, next."""
        return any_to_name(self.rc.todo or (self.actions[0] if self.actions else ""))

    @property
    def _setting(self) -> str:
        return f"{self.name}({self.profile})"

    def _get_prefix(self) -> str:
        own = self.desc or prompts.prefix(self.name, self.profile, self.goal, self.constraints)
        return f"{own}\n{prompts.SETTING.format(desc=self.rc.env.desc)}" if self.rc.env and self.rc.env.desc else own

    def set_action(self, action: Action | type[Action]) -> None:
        self.set_actions([action])

    def set_actions(self, actions: Iterable[Action | type[Action]]) -> None:
        self.actions = [action(context=self.context) if isinstance(action, type) else action for action in actions]
        if strays := [action for action in self.actions if not isinstance(action, Action)]:
            raise TypeError(f"set_actions takes Action classes or instances, not {strays[0]!r}.")
        self.states = [f"{number}. {action}" for number, action in enumerate(self.actions)]
        self._lend_to_actions()

    def _join(self, env: object, context: Context) -> None:
        """Share a team's costs and workspace. Settings that the role was given for itself stay its own."""
        if self.config.llm != Config().llm:
            self._own_config = self.config
        self.rc.env, self.context = env, context
        self._lend_to_actions()

    def _lend_to_actions(self) -> None:
        prefix = self._get_prefix()
        if isinstance(self.llm, LLM):
            self.llm.context, self.llm.system_prompt = self.context, prefix
            if self.rc.env and self._own_config and (self.llm._inherits or not self.llm._config):
                self.llm._config, self.llm._inherits = self._own_config.llm, True
        for action in self.actions:
            action._join(self.context, self.llm, prefix)

    def _set_react_mode(self, react_mode: str, max_react_loop: int = 1, auto_run: bool = True) -> None:
        self.rc.react_mode = RoleReactMode(getattr(react_mode, "value", react_mode))
        self.rc.max_react_loop = max_react_loop

    def _watch(self, actions: Iterable[object]) -> None:
        self.rc.watch = {any_to_str(action) for action in actions}

    def _set_state(self, state: int) -> None:
        self.rc.state = state
        self.rc.todo = self.actions[state] if state >= 0 else None

    def set_todo(self, value: Action | None) -> None:
        """Set the next action, which need not be one of the role's actions."""
        if value and self._place_of(value) is None:
            value._join(self.context, self.llm, self._get_prefix())
        self.rc.todo = value

    def _place_of(self, action: Action | None) -> int | None:
        """The action's index in `actions`. Actions are compared by identity, since two may be equal."""
        return next((place for place, own in enumerate(self.actions) if own is action), None)

    def serialize(self, stg_path: str | Path | None = None) -> None:
        """Save the role to `role.json` in this folder."""
        write_saved("role", stg_path, lambda: save_role(self) | {"context": save_context(self.context)})

    @classmethod
    def deserialize(cls, stg_path: str | Path, context: Context | None = None) -> Self:
        """Load a saved role. If the role was interrupted, its next `run` goes on with the unfinished action."""
        with reading_saved("role", stg_path) as saved:
            role = CODEC.build(cls, saved, None, is_a_role=True)
            role.context = load_context(saved["context"], role.context, context)
            restore_role(role, saved)
        return role

    def get_memories(self, k: int = 0) -> list[Message]:
        return self.rc.memory.get(k)

    def put_message(self, message: Message | None) -> None:
        if message:
            self.rc.msg_buffer.push(message)

    def publish_message(self, message: Message | None) -> None:
        if message and self.rc.env:
            self.rc.env.publish_message(message)

    async def run(self, with_message: str | list[str] | Message | None = None) -> Message | None:
        """React to the news, and return the last message; None if there is no news."""
        text = "\n".join(with_message) if isinstance(with_message, list) else with_message
        given = text if isinstance(text, Message) else Message(str(text)) if with_message else None
        if given and self.recovered and self.rc.progress and not is_repeated(given, self.rc.progress):
            await self._run_once(None)  # the interrupted work comes before a new message
        return await self._run_once(given)

    async def _run_once(self, given: Message | None) -> Message | None:
        self.rc.stop_reason = None
        if not (progress := await begin_run(self, given)):
            return None
        try:
            async with recalling(self, progress):
                message = await self.react()
            await remember(self, progress, message)
        except BaseException as error:
            self.rc.stop_reason = reason_for(error)
            raise
        finally:
            self._set_state(-1)
        self.rc.stop_reason, self.rc.progress = self.rc.stop_reason or StopReason.FINISHED, None
        self.publish_message(message)
        return message

    async def react(self) -> Message:
        loops = {
            RoleReactMode.REACT: self._react,
            RoleReactMode.BY_ORDER: self._act_by_order,
            RoleReactMode.PLAN_AND_ACT: self._plan_and_act,
        }
        message = await loops[RoleReactMode(getattr(self.rc.react_mode, "value", self.rc.react_mode))]()
        self._set_state(-1)
        return message

    async def _observe(self, ignore_memory: bool = False) -> int:
        arrived = self.rc.msg_buffer.pop_all()
        self.rc.news = [message for message in arrived if self._is_news(message, ignore_memory)]
        self.rc.memory.add_batch(arrived)
        return len(self.rc.news)

    def _is_news(self, message: Message, ignore_memory: bool = False) -> bool:
        wanted = message.cause_by in self.rc.watch or self.name in message.send_to
        return wanted and (ignore_memory or message not in self.rc.memory)

    async def _think(self) -> bool:
        if len(self.actions) == 1:
            self._set_state(0)
        elif self.recovered and self.rc.state >= 0:
            self._set_state(self.rc.state)
            self.recovered = False
        else:
            as_json = self.decision_format == "json"
            decision = await decide(self.llm, self.rc.history, self._menu(), self.rc.state, as_json)
            self.rc.decision_problem = decision.problem
            self._set_state(decision.state)
        return True

    async def _act(self) -> Message:
        action = self.rc.todo
        if action is None:
            raise RuntimeError(f"{self._setting} has no action to take. Call `_set_state(i)` before `_act`.")
        output = await action.run(self.rc.history)
        if output is None:
            raise TypeError(f"{action}.run returned None. Return text, a Message or a TaskResult.")
        if isinstance(output, Message):
            message = output
        else:
            role, structured = self.profile, output if isinstance(output, BaseModel) else None
            if isinstance(output, ActionOutput | ActionNode):
                role, structured = self._setting, output.instruct_content
            text = as_text(output) or ""
            message = Message(text, instruct_content=structured, role=role, cause_by=action._cause, sent_from=self)
        self.rc.memory.add(message)
        return message

    async def _react(self) -> Message:
        progress = self.rc.begin_loop()
        message, chosen = progress.last_message or Message(NOTHING_DONE, cause_by=Action), progress.unfinished_choice
        for _ in range(progress.actions_done, self.rc.max_react_loop):
            calls = self.context.cost_manager.calls
            if chosen:  # before the run was interrupted
                (self.rc.state, self.rc.todo), chosen = chosen, None
            else:
                await self._think()
            if self.rc.todo is None:
                if self.rc.decision_problem:
                    self.rc.stop_reason = StopReason.UNUSABLE_DECISION
                elif self.context.cost_manager.calls > calls:
                    self.rc.stop_reason = StopReason.MODEL_STOPPED
                return message
            message = await self._act()
        # With one action there is nothing to decide, so the limit cut nothing short.
        self.rc.stop_reason = StopReason.FINISHED if len(self.actions) == 1 else StopReason.LOOP_LIMIT
        return message

    async def _act_by_order(self) -> Message:
        progress = self.rc.begin_loop()
        message = progress.last_message or Message(NOTHING_DONE)
        for state in range(progress.actions_done, len(self.actions)):
            self._set_state(state)
            message = await self._act()
        return message

    async def _plan_and_act(self) -> Message:
        progress, plan = self.rc.begin_loop(), self.rc.plan
        if not (plan and (progress.has_plan or progress.plans_done)):
            self.rc.plan = plan = Plan(goal="\n".join(message.content for message in self.rc.news))
        elif (last := self.rc.history[-1]).cause_by == prompts.STEP_CAUSE and progress.has_plan:
            self.rc.memory.delete(last)  # the interrupted step stores its instruction again
        own_handler = any("_act_on_task" in vars(cls) for cls in type(self).__mro__ if cls is not Role)
        for number in range(progress.plans_done + 1, self.max_plans + 1):
            try:
                if not progress.has_plan:
                    plan.tasks = await self._ask_for_steps(progress.setback, must_name_actions=not own_handler)
            except UnusablePlan as problem:
                self.rc.stop_reason = StopReason.UNUSABLE_PLAN
                progress.setback = prompts.PLAN_AFTER_UNUSABLE.format(problem=problem)
            else:
                progress.has_plan = True
                if (failed := await self._follow(plan)) is None:
                    self.rc.stop_reason = StopReason.FINISHED
                    break
                self.rc.stop_reason = StopReason.LOOP_LIMIT
                progress.setback = prompts.PLAN_AFTER_FAILURE.format(
                    instruction=failed.instruction, result=failed.result
                )
            progress.plans_done, progress.has_plan = number, False
        message = Message(plan.summary())
        self.rc.memory.add(message)
        return message

    async def _ask_for_steps(self, setback: str, *, must_name_actions: bool) -> list[PlanStep]:
        history, as_json = self.rc.history, self.decision_format == "json"
        return await ask_for_plan(
            self.llm, history, self._menu(), setback, as_json=as_json, must_name_actions=must_name_actions
        )

    async def _follow(self, plan: Plan) -> PlanStep | None:
        """Take the steps in turn, and return the one that failed, if any."""
        for step in plan.tasks:
            if not step.is_finished:
                outcome = await self._act_on_task(step)
                step.code, step.result, step.is_success = outcome.code, outcome.result, outcome.is_success
                step.is_finished = True
                await remember(self, self.rc.progress or Progress())
            if not step.is_success:
                return step
        return None

    async def _act_on_task(self, task: PlanStep) -> TaskResult:
        state = action_of(task, list(self._menu()))
        if state is None:
            return TaskResult(result="The step names none of the actions.", is_success=False)
        self.rc.memory.add(Message(task.instruction, cause_by=prompts.STEP_CAUSE))
        self._set_state(state)
        message = await self._act()
        if isinstance(message.instruct_content, TaskResult):
            return message.instruct_content
        return TaskResult(result=message.content, is_success=True)

    def _menu(self) -> dict[str, str]:
        names = distinct_names([action.name for action in self.actions])
        return {name: action.desc for name, action in zip(names, self.actions, strict=True)}
