"""Live episodes, their store, the transports and their guards."""
