"""Tables, charts and exports from stored episodes, whoever played them. Nothing here writes to the store."""
