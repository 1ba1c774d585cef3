"""`--agent-blame`: which of several edits lost the tasks."""
