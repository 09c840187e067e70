"""From students' programs to stored results and marks."""
