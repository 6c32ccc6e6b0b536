"""Plays a suite with a scripted agent or a model, and keeps it as a run. Only `model` needs Inspect."""
