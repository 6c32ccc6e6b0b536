"""Who speaks for the liar."""
