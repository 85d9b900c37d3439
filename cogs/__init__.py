"""Slash commands. Each reads its options, calls the bot and replies."""
