"""Ways to run both networks. Each module imports its own library, and is itself imported only when chosen."""
