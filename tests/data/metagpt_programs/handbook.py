import asyncio

from metagpt.actions import Action
from metagpt.const import TUTORIAL_PATH
from metagpt.roles.role import Role, RoleReactMode
from metagpt.schema import Message
from metagpt.utils.common import OutputParser
from metagpt.utils.file import File


class ListChapters(Action):
    async def run(self, subject):
        return OutputParser.extract_struct(await self._aask(f"List chapters on {subject}."), dict)


class WriteChapter(Action):
    heading: str = ""

    async def run(self, subject):
        return await self._aask(f"Write {self.heading} on {subject}.")


class Author(Role):
    subject: str = ""
    pages: list = []  # noqa: RUF012

    def __init__(self, **kwargs):
        super().__init__(**kwargs)
        self.set_actions([ListChapters()])
        self._set_react_mode(react_mode=RoleReactMode.BY_ORDER.value)

    async def _act(self):
        if isinstance(self.rc.todo, WriteChapter):
            self.pages.append(await self.rc.todo.run(self.subject))
            return Message(content=self.pages[-1], role=self.profile)
        self.subject = self.rc.memory.get(k=1)[0].content
        contents = await self.rc.todo.run(self.subject)
        self.set_actions([WriteChapter(heading=heading) for heading in contents["chapters"]])
        return await super().react()

    async def react(self):
        message = await super().react()
        message.content = str(await File.write(TUTORIAL_PATH / "new", "book.md", "|".join(self.pages).encode()))
        return message


print(asyncio.run(File.read(asyncio.run(Author().run("knots")).content)).decode())
