from pathlib import Path

import pytest

import gpudsl
from gpudsl.importers.llvmir import CodeListing


@pytest.fixture(scope="session")
def mini_path():
    return Path(__file__).with_name("mini.py")


@pytest.fixture(scope="session")
def mini(mini_path):
    return gpudsl.Selector(gpudsl.load(mini_path), "new")


@pytest.fixture(scope="session")
def selected(mini):
    """`selected(expression)`: its instructions, with `; ` between them."""
    listing = CodeListing(mini)
    return lambda text: "; ".join(map(listing.line, mini.select_text(text).instructions))
