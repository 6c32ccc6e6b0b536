"""CrisisOps's generated levels."""
