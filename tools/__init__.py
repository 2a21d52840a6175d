"""What remakes the generated files that are committed. None of it is installed."""
