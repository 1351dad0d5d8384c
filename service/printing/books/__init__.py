"""Booklets and books: from a `design` and puzzles, through a `plan` of pages, to a PDF."""
