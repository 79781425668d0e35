"""Where a machine can be: hosting a lobby, a guest in one, or at a table."""
