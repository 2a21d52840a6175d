"""What the site adds to every request and response."""
