"""State for each stream: its clock, ticks, tracks and forecast."""
