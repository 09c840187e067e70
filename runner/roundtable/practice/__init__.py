"""The daily loop: workspaces, progress, stress tests, comparisons."""
