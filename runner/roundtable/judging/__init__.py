"""From a problem and a source to a result."""
