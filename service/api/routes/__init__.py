"""One file for each group of routes. A route reads a request, makes one call and returns its reply."""
