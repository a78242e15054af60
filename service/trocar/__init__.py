"""Real-time action triplets and workflow forecasts for laparoscopic video."""
