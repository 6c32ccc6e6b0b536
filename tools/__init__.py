"""The MCP tools, prompts and resources."""
