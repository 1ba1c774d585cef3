"""The records of a run, their statistics, the baseline and the gate. Nothing here knows an agent."""
