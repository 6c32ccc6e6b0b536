"""Plays a suite and keeps it as a run. Only `chat`, `provider` and `tasks` need Inspect."""
