"""Models' settings and the money spent, as they are saved. No key is."""

import os
from pathlib import Path

from agentbench.client.context import Config, Context
from agentbench.core.settings import NOT_SAVED, ConfigFile, LLMConfig
from agentbench.core.usage import Bill
from agentbench.runtime.saving.file import Saved


def save_llm_config(config: LLMConfig | None) -> Saved | None:
    if config is None:
        return None
    own, is_elsewhere = config.own_endpoint(), config.is_elsewhere
    keys = {
        name: value
        for name, value in config.model_dump(exclude_none=True).items()
        if is_elsewhere or name in own or name in config.given()
    }
    file = config._file if config._is_whole else None
    return {
        "keys": keys,
        "file": file and str(file),
        "changed": [name for name, value in vars(config).items() if file and value != config._as_read.get(name)],
        "is_whole": config._is_whole,
        "had_a_key": own.get("api_key") not in (None, os.environ.get("OPENAI_API_KEY")),
    }


def load_llm_config(saved: Saved | None, built: LLMConfig | None) -> LLMConfig | None:
    """A config's file is read again, since correcting it may be what lets the run go on."""
    if saved is None:
        return None
    config, sources = LLMConfig.model_validate(saved["keys"]), [built] if built and built.is_elsewhere else []
    config._is_whole, config._file = saved["is_whole"], saved["file"] and Path(saved["file"])
    if config._file and config._file.exists():  # a replay needs no key, and a live call says that it is missing
        read = ConfigFile(config._file).llm_config(is_usual=False)
        sources += [read] * ("api_key" not in saved["changed"])
        changed = {name: getattr(config, name) for name in saved["changed"]}
        config = read.model_copy(update=changed | {"api_key": None})
    for source in sources:  # a key goes to no address but its own
        if (source.api_type, source.base_url) == (config.api_type, config.base_url):
            config.api_key, config.proxy = config.api_key or source.api_key, config.proxy or source.proxy
    config.api_key = config.api_key or (NOT_SAVED if saved["had_a_key"] else None)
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
