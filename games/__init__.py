"""Poker itself: pure, synchronous, and with no knowledge of Discord."""

from games.compare import rank_hand

__all__ = ["rank_hand"]
