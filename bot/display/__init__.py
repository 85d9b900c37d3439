"""Views and reports turned into words and pictures."""
