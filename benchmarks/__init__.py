"""Benchmarks. Each prints ratios to a yardstick that it measures in the same run."""
