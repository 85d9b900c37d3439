"""SQLite: the ledger, the journal of tables and hands, and reports on them."""
