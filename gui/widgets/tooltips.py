"""Tooltips that show any text as it is."""

import html
from textwrap import fill

__all__ = ["plain_tip"]

_COLUMNS = 60


def plain_tip(text: str) -> str:
    """Qt reads a tooltip as markup if it looks like any, and hands it to screen readers tags and all."""
    if "<" in text or "&" in text:
        return f"<qt>{html.escape(text)}</qt>"
    return "\n".join(fill(line, _COLUMNS) for line in text.splitlines())
