"""One module for each language, named by its code. A new file is picked up by itself."""
