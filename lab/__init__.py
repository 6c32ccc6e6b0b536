"""What uses the worlds: scripted agents, the audit and evaluation."""
