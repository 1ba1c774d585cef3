"""Feed each result back to a ProductManager: first it prepares a workspace, then it writes the PRD."""

import asyncio

from metagpt.context import Context
from metagpt.roles.product_manager import ProductManager


async def main():
    role = ProductManager(context=Context())
    msg = "An app that reminds people to water their house plants"
    while msg:
        msg = await role.run(msg)
    print((role.git_repo / "docs/prd.md").read_text("utf-8"))


if __name__ == "__main__":
    asyncio.run(main())
