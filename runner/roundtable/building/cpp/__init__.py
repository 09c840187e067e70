"""C++ as text: tokens, includes, and the markers around pasted code."""
