"""Ways to rank a hand."""
