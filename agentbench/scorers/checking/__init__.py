"""Checking a workspace: which files the check runs on, and what came of it."""
