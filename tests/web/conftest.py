"""Laptops and phones: in this process and without a browser, or as real commands and Chromium."""

import pytest
from playwright.sync_api import sync_playwright

from benchmarks._handset import Handset
from tests.web.laptops import Laptop, Laptops
from tests.web.phones import Phone, launch


@pytest.fixture
async def laptop(tmp_path, own_lan):
    one = Laptop(tmp_path / "Kim")
    yield one
    await one.stop()
    assert not one.bugs


@pytest.fixture
async def handset(laptop):
    made = []
    yield lambda *cookies: made.append(Handset(*cookies)) or made[-1]
    for one in made:
        await one.close()


@pytest.fixture
def laptops(tmp_path):
    running = Laptops(tmp_path)
    yield running
    running.close()


@pytest.fixture
def phone():
    """Any error of a page, a breach of its security policy included, fails the test."""
    made = []
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield lambda *size, **settings: made.append(Phone(browser, *size, **settings)) or made[-1]
    assert not [complaint for one in made for complaint in one.complaints]
