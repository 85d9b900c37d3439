"""The application: tables, storage, and the ways to reach them."""
