"""Long-term Projects, from the Launch roll to the reward."""
