"""Pictures and booklets. `drawing` turns a grid into `shapes`, which `svg`, `png` and `pdf` paint."""
