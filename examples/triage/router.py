"""Sends each ticket of an outdoor shop to one of five queues."""

import re

from agentbench import LLM

SYSTEM = """You sort the support tickets of an outdoor shop.

The queues:
- billing: payments, invoices, and refunds that are late or wrong
- delivery: shipping, and goods that arrive damaged or incomplete
- returns: sending back, exchanges, and goods that break in use
- account: login, personal data, newsletters, gift cards and loyalty points
- advice: questions about products and stock

Each ticket goes to exactly one queue.
Answer with the name of the queue and nothing else."""


async def route(task):
    reply = await LLM().aask(f"Ticket: {task.prompt}", [SYSTEM])
    queue = re.search("billing|delivery|returns|account|advice", reply.lower())
    return queue[0] if queue else reply
