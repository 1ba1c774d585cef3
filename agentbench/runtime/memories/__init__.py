"""Long-term memory: messages that outlive a process, found again by their meaning."""
