"""Problems, results and scores as plain values."""
