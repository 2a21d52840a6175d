"""Who is in a room: joining, signing in, being present, hosting and merging."""
