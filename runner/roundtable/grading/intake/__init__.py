"""From a course download to each student's programs."""
