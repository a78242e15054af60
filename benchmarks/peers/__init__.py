"""What a user would deploy instead of Trocar. `make speed` installs their libraries."""
