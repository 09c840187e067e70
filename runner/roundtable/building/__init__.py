"""From source text to something that runs."""
