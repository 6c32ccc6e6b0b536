"""The rules of each world, and the one contract that they keep. Nothing here does I/O."""
