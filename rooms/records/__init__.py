"""Reading a room's past: leaderboards, evenings and exports. Only public facts are read here."""
