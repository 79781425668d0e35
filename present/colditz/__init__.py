"""Escape from Colditz, as one viewer sees it."""
