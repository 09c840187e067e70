"""Plumbing that knows nothing of problems or programs."""
