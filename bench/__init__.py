"""Benchmarks. Each runs on loopback, stops by itself, and prints what it measured."""
