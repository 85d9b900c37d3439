"""Games, stakes, bets and hands as people type them, for every front end and the library."""
