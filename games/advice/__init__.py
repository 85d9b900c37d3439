"""What the bot tells a player about their cards: hints, advice, reviews, drills and the puzzle."""
