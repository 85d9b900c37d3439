"""The Discord side: the client, clicks, and keeping messages up to date."""
