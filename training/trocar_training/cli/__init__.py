"""The `trocar-train` command, one module a subcommand."""
