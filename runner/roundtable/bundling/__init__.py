"""From a file with includes to the one file that a judge takes."""
