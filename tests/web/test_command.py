"""`curtains host --phones`."""

import socket

import pytest
import zxingcpp
from PIL import Image

from curtains.main import run

LIT = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0)}


@pytest.mark.slow
def test_the_code_in_the_terminal_says_the_url_below_it(laptops):
    host, url = laptops.host("brothers", 2)
    rows = [line.rstrip("\n") for _, line in host.lines if line.startswith("█")]
    pixels = bytes(LIT[sign][half] for row in rows for half in (0, 1) for sign in row)
    picture = Image.frombytes("L", (len(rows[0]), 2 * len(rows)), pixels)
    enlarged = picture.resize((4 * picture.width, 4 * picture.height), Image.Resampling.NEAREST)
    assert [code.text for code in zxingcpp.read_barcodes(enlarged)] == [url]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("", "--peers"),
        ("--peers 2 --web-port 8000", "go with --phones"),
        ("--peers 2 --https", "go with --phones"),
        ("--phones 6", "not 7"),
        ("--phones 1 --port 0 --web-port {taken}", "Cannot listen on port {taken}"),
    ],
)
def test_what_cannot_work_is_refused_with_its_reason(capsys, own_lan, arguments, why):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        assert run(["host", *arguments.format(taken=taken).split()]) == 2
    assert why.format(taken=taken) in capsys.readouterr().err
