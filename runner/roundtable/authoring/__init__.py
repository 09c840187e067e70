"""Writing, proving and shipping problems."""
