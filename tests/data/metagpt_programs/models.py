import asyncio
import sys

from metagpt.actions import Action
from metagpt.config2 import Config, config
from metagpt.roles import Role
from metagpt.team import Team

large = Config.from_home("large.yaml")
tuned = Config.default()
tuned.llm.model = "tuned"
small = Config.from_llm_config(
    {"api_type": "openai", "model": "small", "base_url": sys.argv[1], "api_key": "small-key"}
)
roles = [
    Role(name="A", profile="a", actions=[Action(name="Say", instruction="Speak.", config=tuned)], config=large),
    Role(name="B", profile="b", actions=[Action(name="Say", instruction="Speak.")], config=large),
    Role(name="C", profile="c", actions=[Action(name="Say", instruction="Speak.")], config=small),
    Role(name="D", profile="d", actions=[Action(name="Say", instruction="Speak.")]),
]
asyncio.run(Team(roles=roles).run(idea="Hello", n_round=1))
print(config.llm.model)
