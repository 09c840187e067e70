"""From a course download to marks."""
