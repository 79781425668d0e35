"""Computer players: one seat's view in, a move out."""
