"""Scheduled nights in Discord: inviting, reminding, and opening the table on time."""
