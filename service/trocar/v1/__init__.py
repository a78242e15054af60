"""Generated from proto/trocar/v1 by `make proto`."""
