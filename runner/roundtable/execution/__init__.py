"""Starts the native executor, and speaks to it."""
