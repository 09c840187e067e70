"""Benchmarks. Every figure is a ratio between commands that took turns in one run."""
