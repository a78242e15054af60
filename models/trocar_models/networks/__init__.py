"""The torch modules that every backend compiles."""
