"""What a phone is shown of Convict Brothers."""

from present.picture import Stroke, Text, painter_for
from rules.brothers import GAME
from tests.web.pictures import screens, tables


def test_no_arrow_is_drawn_over_a_windows_count():
    with_arrows = 0
    for screen in screens(tables(GAME), 0):
        shapes = painter_for(GAME).picture(screen).shapes
        arrows = [at for at, one in enumerate(shapes) if isinstance(one, Stroke)]
        counts = [at for at, one in enumerate(shapes) if isinstance(one, Text) and one.text.isdecimal()]
        if arrows:
            with_arrows += 1
            assert max(arrows) < min(counts)
    assert with_arrows
