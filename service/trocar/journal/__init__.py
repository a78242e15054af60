"""Where operations outlive the process."""
