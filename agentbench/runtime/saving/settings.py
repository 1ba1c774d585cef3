"""Models' settings and the money spent, as they are saved. No key is."""

from contextlib import suppress
from pathlib import Path

from agentbench.common.errors import InputError
from agentbench.runtime.config import ConfigFile, LLMConfig
from agentbench.runtime.context import Config, Context
from agentbench.runtime.saving.file import Saved
from agentbench.tracing.usage import Bill


def save_llm_config(config: LLMConfig | None) -> Saved | None:
    if config is None:
        return None
    own = config.own_endpoint()
    keys = {
        name: value
        for name, value in config.model_dump(exclude_none=True).items()
        if config.is_elsewhere or name in own or name in config.given()
    }
    return {"keys": keys, "file": str(config._file) if config._file and config.is_elsewhere else None}


def load_llm_config(saved: Saved | None, built: LLMConfig | None) -> LLMConfig | None:
    """The key comes from what the constructor has `built` or from the config's file, if the address is the same."""
    if saved is None:
        return None
    config, sources = LLMConfig.model_validate(saved["keys"]), [built] if built and built.is_elsewhere else []
    if saved["file"]:
        config._file = Path(saved["file"])
        with suppress(InputError):  # a replay needs no key, and a live call says that it is missing
            sources.append(ConfigFile(config._file).llm_config(is_usual=False))
    for source in sources:
        if (source.api_type, source.base_url) == (config.api_type, config.base_url):
            config.api_key, config.proxy = config.api_key or source.api_key, config.proxy or source.proxy
    return config


def save_config(config: Config | None) -> Saved | None:
    if config is None:
        return None
    llm = None if config.llm == Config().llm else save_llm_config(config.llm)
    return config.model_dump(mode="json", include=Config.model_fields.keys() - {"llm"}) | {"llm": llm}


def load_config(saved: Saved | None, built: Config | None) -> Config | None:
    if saved is None:
        return None
    llm = load_llm_config(saved["llm"], built.llm if built else None)
    return Config.model_validate(saved | {"llm": llm or Config().llm})


def save_context(context: Context) -> Saved:
    costs = context.cost_manager
    return {
        "config": save_config(context.config),
        "workspace": context.workspace and str(context.workspace),
        "budget": costs.max_budget,
        "calls": [bill._asdict() for bill in costs._calls],
    }


def load_context(saved: Saved, built: Context, given: Context | None) -> Context:
    """One that the caller has `given` keeps its config."""
    context = given or built
    if not given:
        context.config = load_config(saved["config"], built.config) or built.config
    context.workspace = Path(saved["workspace"]) if saved["workspace"] else context.workspace
    costs = context.cost_manager
    costs._calls, costs.total_prompt_tokens, costs.total_completion_tokens, costs.max_budget = [], 0, 0, None
    for bill in saved["calls"]:
        costs.add_bill(Bill(**bill | {"models": tuple(bill["models"])}))
    costs.max_budget = saved["budget"]
    return context
