"""Scores instrument and triplet detection against boxed labels."""
