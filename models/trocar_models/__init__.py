"""Vocabulary, bundle format, preprocessing and networks. Only `networks` imports torch."""
