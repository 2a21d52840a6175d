"""Every change that Mandli makes to Daphne, uvicorn and the garbage collector."""
