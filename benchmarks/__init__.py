"""Measurements, each run as `python -m benchmarks.<name>`. docs/performance.md has their figures."""
