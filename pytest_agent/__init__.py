"""The pytest plugin of agentbench. Wiring only."""
