"""The HTTP server: MCP, the plain routes and the WebSocket, behind one guard."""
