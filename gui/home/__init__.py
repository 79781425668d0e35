"""The home screen, and the sheets that open from it."""
