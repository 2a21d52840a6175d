"""Standing rooms: members, rounds, points, and the live tables that play them."""
