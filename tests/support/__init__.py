"""Builders and stand-ins shared by the tests and the benchmarks."""
