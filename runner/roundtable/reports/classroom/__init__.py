"""What grading writes: feedback, gradebooks and the page for the teacher."""
