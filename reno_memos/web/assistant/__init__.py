"""Read-only tools for a reader's own assistant, over the Model Context Protocol (MCP)."""
