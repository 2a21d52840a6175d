"""The parts of `mandli serve`."""
