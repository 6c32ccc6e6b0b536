"""The web page: play by hand, and replay stored episodes."""
