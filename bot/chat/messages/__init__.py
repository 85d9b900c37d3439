"""Keeping a table's messages current, although calls fail, overlap and land late."""
