"""The Discord front end. `client` connects its three subpackages to discord.py."""
