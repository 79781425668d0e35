"""Writes the data, vectors and records under docs/spec from the code. No bot has a say in them."""
