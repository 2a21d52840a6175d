"""What the operator's commands do. Nothing here runs inside a server."""
