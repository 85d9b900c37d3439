"""The calendar, without Discord: typed days, times and zones, and what a night is set up to deal."""
