"""Finds the pairs of programs that look most alike, for a person to read."""
