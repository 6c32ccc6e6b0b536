"""Helpers that several test files share."""

import os

import pytest


def require(found, reason):
    """Skip a test of a real component that this machine lacks. CI installs them all, so there it fails."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found
