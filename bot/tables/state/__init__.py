"""What a table is. These types are also its stored form, so a change to a field needs a migration."""
