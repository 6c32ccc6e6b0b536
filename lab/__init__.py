"""What uses the worlds: scripted agents, the audit, evaluation, reports, training and the web page."""
