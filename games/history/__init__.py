"""Hand histories in PHH, the format of poker research tools."""
