"""One family of techniques to a file. Each finds its first deduction on a board, or None."""
