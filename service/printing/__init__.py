"""Grids as SVG, and booklets as PDF."""
