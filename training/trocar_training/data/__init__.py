"""Readers for the data sets that users hold."""
