"""Tooltips that show any text as it is."""

import html

__all__ = ["plain_tip"]


def plain_tip(text: str) -> str:
    """Qt would otherwise read it as markup, if it looked like any."""
    return f"<qt>{html.escape(text)}</qt>"
