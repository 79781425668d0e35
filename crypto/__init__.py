"""Fair dice and secret cards without a dealer. Knows no game."""
