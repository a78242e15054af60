"""Detectors that other libraries define, trained by our loop and exported so that the server needs neither library."""
