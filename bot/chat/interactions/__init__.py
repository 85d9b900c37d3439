"""Handling what people tap and type."""
