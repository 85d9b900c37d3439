"""What the bot tells a player about their cards: the coach, the odds and the review of a hand."""
