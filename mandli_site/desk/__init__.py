"""The desk: one page for whoever runs the server, on the computer that runs it."""
