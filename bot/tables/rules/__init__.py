"""What may happen to a table. Each rule changes one `Step`, or refuses it."""
