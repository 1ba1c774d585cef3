"""The model that every contender is first recorded from."""

import json
import re
import time

from agentbench.fake.model import FakeModel, FakeRequest


class ScriptedModel(FakeModel):
    def __init__(self, delay: float = 0) -> None:
        super().__init__(self._solve)
        self.delay = delay
        self.calls = 0

    def _solve(self, request: FakeRequest) -> str:
        self.calls += 1
        self.requests.clear()  # those of a long conversation would fill the memory
        time.sleep(self.delay)
        return f"def f(x):\n    return x + {re.findall(r'adds (.+?) to x', json.dumps(request))[0]}"
