"""Scripted agents: references, baselines and cheats."""
