"""A practice table at the terminal."""
