"""What people type and read: names, keys, colours, languages and time zones. No models."""
