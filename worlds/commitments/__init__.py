"""CommitmentOS: run someone's day and keep their word."""
