"""The transport that every call goes through, its stages, and the scheduler."""
