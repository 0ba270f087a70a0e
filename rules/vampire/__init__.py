"""What being a vampire costs: blood and will."""
