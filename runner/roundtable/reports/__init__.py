"""Everything that prints, or renders results as a file."""
