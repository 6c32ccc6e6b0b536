"""Proves the rewards by playing reference agents and cheats against stated targets."""
