"""When a room plays: evenings, plans, nights and who sits where."""
