"""How a model is asked, unless the user says otherwise."""

TEMPERATURE = 0.0
MAX_TOKENS = 4096
"""Without a limit, a model that babbles would time out, and so pass for an outage."""
TIMEOUT_SECONDS = 600
RETRIES = 4
