"""CrisisOps: rescue a project while the team lies about it."""
