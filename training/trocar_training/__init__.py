"""Trains, evaluates and packages the weights that Trocar serves."""
