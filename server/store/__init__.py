"""Where episodes are kept."""
