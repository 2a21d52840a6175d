"""The part that runs on the event loop: sockets, timers and each process's live tables."""
