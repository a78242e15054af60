"""What `trocar analyze` writes. Each output takes one result at a time, in memory that does not grow with frames."""
