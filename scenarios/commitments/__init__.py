"""CommitmentOS's named tasks, generated tiers and scenario files."""
