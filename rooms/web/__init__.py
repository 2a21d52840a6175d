"""HTTP: pages for people and JSON for programs."""
