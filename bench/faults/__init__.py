"""The parts of `bench/chaos.py`: players, faults, and the check of the three promises."""
