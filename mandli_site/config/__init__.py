"""Reading the environment for `settings`."""
