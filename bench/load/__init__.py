"""The parts of the speed benchmark: the servers, the load on them, and the scenarios."""
