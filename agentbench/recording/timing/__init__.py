"""When an answer reaches the agent: in the recorded order, or not at all."""
