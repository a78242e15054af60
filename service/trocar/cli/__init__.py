"""The `trocar` command, one module a subcommand."""
