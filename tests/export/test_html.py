"""The HTML reference, in a real browser and from a file."""

from pathlib import Path

import pytest

from gpudsl.export import export
from tests.reference import missing, tool

pytestmark = pytest.mark.browser

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("playwright is not installed")
    chromium = tool("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser, bundled, tmp_path):
    faults = []

    def open_page(target, **options):
        ((name, data),) = export(bundled(target), ["html"]).items()
        (tmp_path / name).write_bytes(data)
        page = browser.new_page(**options)
        page.on("pageerror", faults.append)
        page.goto((tmp_path / name).as_uri())
        return page

    yield open_page
    assert faults == []


def test_search_filter_and_diagram(visit, bundled):
    page = visit("gcn")
    total = len(bundled("gcn").instructions)
    assert page.inner_text("#count") == f"{total} of {total} instructions"
    assert page.locator("#list a").count() < total
    page.fill("#search", "V_add_f32_e32")
    page.press("#search", "Enter")
    page.wait_for_selector("h2:text-is('V_ADD_F32_e32')")
    assert page.locator(".variant").count() > 1
    page.select_option("#cpu", "gfx900")
    assert page.locator(".variant").count() == 1
    assert "000001" in page.inner_text(".word")  # the opcode in AMD's Vega manual
    page.fill("#search", "v_pk_add_f16")
    assert page.locator("#list a").count() > 0
    page.select_option("#cpu", "tahiti")
    assert page.inner_text("#count").startswith("0 of")


def test_light_and_dark(visit):
    pages = [visit("r600", color_scheme=scheme) for scheme in ("light", "dark")]
    papers = [page.evaluate("getComputedStyle(document.body).backgroundColor") for page in pages]
    assert papers == ["rgb(255, 255, 255)", "rgb(20, 24, 31)"]


def test_an_authors_words_stay_text(visit):
    page = visit(str(Path(__file__).with_name("awkward.py")))
    page.fill("#search", 'q"*/')
    page.click("#list a")
    page.wait_for_function("document.querySelector('h2').textContent.startsWith('q')")
    assert page.inner_text("h2") == 'q"*/</script>'
    assert "<script>window.broken=1</script>" in page.inner_text("#detail")
    assert page.evaluate("window.broken") is None
