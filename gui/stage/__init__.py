"""The screen for a TV: it follows a party with no controls, and is read from across the room."""
