"""What the operator's commands do, and the backups and checks that a server makes for them."""
