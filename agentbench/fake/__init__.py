"""A scripted model on a loopback port, for trying agentbench out and for users' own tests."""
