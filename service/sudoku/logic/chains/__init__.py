"""Chains: what follows from assuming that a candidate is on (true) or off (false)."""
