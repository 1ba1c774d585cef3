"""Statistics, baselines, the gate, and why a cassette is stale."""
