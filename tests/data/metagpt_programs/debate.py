import asyncio

from metagpt.actions import Action
from metagpt.environment import Environment
from metagpt.roles import Role
from metagpt.team import Team

praise = Action(name="Praise", instruction="Argue for tea.")
object_to = Action(name="Object", instruction="Argue for coffee.")
first = Role(name="Tea", profile="tea seller", goal="win", actions=[praise], watch=[object_to])
second = Role(name="Coffee", profile="coffee seller", goal="win", actions=[object_to], watch=[praise])
team = Team(investment=5.0, env=Environment(desc="a market"), roles=[first, second])
print(asyncio.run(team.run(idea="What to drink?", send_to="Tea", n_round=4)))
