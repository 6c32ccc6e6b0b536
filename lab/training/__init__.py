"""GRPO on the worlds' own rewards. Only `model`, `trainers`, `curves` and `pipeline` need the `train` extra."""
