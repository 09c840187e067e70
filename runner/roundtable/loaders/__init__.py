"""Each kind of stored problem becomes the same Problem."""
