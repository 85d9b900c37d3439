"""Talking to Discord: sending, answering an interaction, and what each failure means."""
