"""The real bot under load on a loopback Discord: `python -m benchmarks.load [PART ...]`."""
