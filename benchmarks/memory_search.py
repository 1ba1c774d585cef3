"""Searches a long-term memory of 100,000 messages, beside NumPy with all the vectors in memory, in one run."""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy

from agentbench.runtime import LongTermMemory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from loopback import Model, embeddings

COUNT, DIMENSIONS, SEARCHES, K = 100_000, 384, 21, 5


async def main() -> None:
    vectors = numpy.random.default_rng(0).standard_normal((COUNT + SEARCHES, DIMENSIONS), numpy.float32)
    vectors /= numpy.linalg.norm(vectors, axis=1, keepdims=True)
    server = Model()
    server.reply = lambda body: embeddings(body, [vectors[int(text.split()[0])].tolist() for text in body["input"]])
    os.environ.update(OPENAI_BASE_URL=server.url, OPENAI_API_KEY="none")
    with tempfile.TemporaryDirectory() as folder:
        memory, started = LongTermMemory(Path(folder, "memory.db")), time.perf_counter()
        await memory.add_batch(f"{number} {'word ' * 40}" for number in range(COUNT))
        print(f"Adding took {time.perf_counter() - started:.0f} s, in {memory.path.stat().st_size / 1e6:.0f} MB.")
        ours, theirs = [], []
        for query in range(COUNT, COUNT + SEARCHES):
            started = time.perf_counter()
            found = await memory.search(str(query), K)
            between = time.perf_counter()
            best = numpy.argsort(-(vectors[:COUNT] @ vectors[query]))[:K]
            ours.append(between - started)
            theirs.append(time.perf_counter() - between)
            assert [int(message.content.split()[0]) for message in found] == best.tolist()
    print(f"A search takes {median(ours) * 1000:.0f} ms, {median(ours) / median(theirs):.1f} times what NumPy takes.")


if __name__ == "__main__":
    asyncio.run(main())
