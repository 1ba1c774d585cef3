"""A role that knows in one process what it was told in another. Each argument is a message to it."""

import asyncio
import sys

from agentbench.runtime import Action, Config, LongTermMemory, Role

CHAT = Config.from_llm_config({"api_type": "ollama", "model": "granite-3.3-2b", "temperature": 0, "max_token": 80})
EMBEDDINGS = Config.from_llm_config({"base_url": "http://127.0.0.1:8081/v1", "api_key": "none"})


class Reply(Action):
    async def run(self, history) -> str:
        return await self._aask(f"{history[-1].content}\nReply in one short sentence.")


async def main():
    memory = LongTermMemory("workspace/office.db", "sentence-transformers/all-MiniLM-L6-v2", k=2, config=EMBEDDINGS)
    assistant = Role(profile="office assistant", actions=[Reply], config=CHAT, long_term_memory=memory)
    for text in sys.argv[1:]:
        print((await assistant.run(text)).content)


if __name__ == "__main__":
    asyncio.run(main())
