"""Reads the facts out of an agent's mail."""
