"""The parts of making a puzzle. Seeds depend on every step here: see docs/puzzles.md."""
