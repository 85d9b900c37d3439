"""The script numbered N takes a database to format N."""
