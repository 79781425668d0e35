"""The page to send: one file that tells of a game, runs nothing, fetches nothing, and holds the record.

Its parts:
    contents            what it says, worded
    drawing, art        its figures as SVG, and the pictures in them
    page.html, .css     the template, and its look
"""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from p2p.verify import Report
from present.languages import spoken
from present.picture import badge_art
from web.report.art import Gallery, icon_path, palette
from web.report.contents import contents_of, labels
from web.report.drawing import drawn

__all__ = ["page_of"]

_HERE = Path(__file__).parent


def page_of(report: Report) -> bytes:
    """In the language that is being spoken. Nothing on it depends on who wrote it, or when."""
    style, gallery = _style(), Gallery()
    page = _template().render(
        page=contents_of(report),
        labels=labels(),
        language=spoken().replace("_", "-"),
        style=Markup(style),
        style_hash=b64encode(sha256(style.encode()).digest()).decode(),
        gallery=gallery,
        drawn=lambda figure: drawn(figure, gallery),
    )
    return page.lstrip().encode()


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    source = (_HERE / "page.html").read_text("utf-8")
    return environment.from_string(source, {"badge_art": badge_art, "icon_path": icon_path})


@cache
def _style() -> str:
    colours = "".join(f"  --{name}: {colour};\n" for name, colour in palette().items())
    return f"\n:root {{\n{colours}}}\n" + (_HERE / "page.css").read_text("utf-8")
