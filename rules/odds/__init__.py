"""Exact chances: computed from each dice system, never sampled."""
