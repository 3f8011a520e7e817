"""The HTML reference, in a real browser and from a file."""

import functools
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from gpudsl.export import export
from tests.reference import missing, tool

pytestmark = pytest.mark.browser

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"width": 390, "height": 700}
AWKWARD = str(Path(__file__).with_name("awkward.py"))
# The whole of a target takes long to write. These keep all processors, and a few instructions.
SAMPLES = {
    "gcn": r"S_MOV_B32|V_ADD_(F32|CO_U32|I32|U32)_.*|S_WAITCNT|S_GETREG_B32|V_DUAL_MUL_F32"
    r"|GLOBAL_LOAD_DWORD(_SADDR)?",
    "nvptx": r"LDV_\w+_avar|ATOM_CAS\w*|FADD_f32_rr|FABS_f16|BRA_IF|ST_i(16|32)_areg",
}


@pytest.fixture(scope="module")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("playwright is not installed")
    chromium = tool("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def written(bundled, tmp_path_factory):
    @functools.cache
    def write(target, whole=False):
        model = bundled(target)
        if target in SAMPLES and not whole:
            rows = [row for row in model.instructions if re.fullmatch(SAMPLES[target], row.name)]
            model = replace(model, instructions=tuple(rows), relations=())
        ((name, data),) = export(model, ["html"]).items()
        (path := tmp_path_factory.mktemp("html") / name).write_bytes(data)
        return path.as_uri()

    return write


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def visit(tab, written):
    faults = []
    tab.on("pageerror", note := lambda fault: faults.append(fault))

    def open_page(target, address="", viewport=None, scheme="light", whole=False):
        tab.goto("about:blank")
        tab.set_viewport_size(viewport or {"width": 1280, "height": 700})
        tab.emulate_media(color_scheme=scheme)
        tab.goto(written(target, whole) + address)
        return tab

    yield open_page
    tab.remove_listener("pageerror", note)
    assert faults == []


def shows(page, heading):
    page.wait_for_function("text => document.querySelector('h2').textContent === text", arg=heading)


def first_found(page, query):
    page.fill("#search", query)
    return page.locator("#list a b").first.inner_text().split()[0]


def test_the_address_holds_the_processor_the_search_and_the_page(visit):
    page = visit("gcn")
    page.select_option("#cpu", "gfx900")
    page.fill("#search", "v_add_f32_e32")
    page.press("#search", "Enter")
    page.reload()
    shows(page, "V_ADD_F32_e32")
    assert page.title() == "V_ADD_F32_e32 · gfx900 · gcn instruction reference"
    assert (page.input_value("#cpu"), page.input_value("#search")) == ("gfx900", "v_add_f32_e32")
    assert page.locator(".variant").count() == 1
    assert "opcode 1 (0x1)" in page.inner_text(".opcode")  # as in AMD's Vega manual
    assert "000001" in page.inner_text(".word")

    page.select_option("#cpu", "gfx1100")
    assert "opcode 3 (0x3)" in page.inner_text(".opcode")  # and in RDNA3's
    page.click(".operands a:text-is('VGPR_32')")
    shows(page, "VGPR_32")
    page.go_back()
    page.go_back()
    page.wait_for_selector("summary:text-is('On gfx900')")
    assert page.input_value("#cpu") == "gfx900"


def test_a_mnemonic_is_the_chosen_processors_own(visit):
    page = visit("gcn", "#v_add_i32?cpu=GFX900")
    shows(page, "V_ADD_I32_e64")
    assert first_found(page, "v_add_i32") == "V_ADD_I32_e64"
    assert "V_ADD_CO" not in page.inner_text("#list")
    page.select_option("#cpu", "tahiti")
    shows(page, "V_ADD_CO_U32_e32")
    page.fill("#search", "v_dual_mul_f32")
    assert "Nothing on tahiti" in page.inner_text("#list")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("#no_such", "gcn has nothing called no_such."),
        ("#%E0%A4%A", "nothing called %E0%A4%A"),
        ("#class/constructor", "nothing called class/constructor"),
        ("#global_load_b32?cpu=gfx900", "gfx900 has nothing called global_load_b32."),
        ("#V_DUAL_MUL_F32?cpu=gfx900", "gfx900 does not have it."),
        ("#S_MOV_B32?cpu=gfx9999", "gcn has no processor gfx9999."),
    ],
)
def test_an_unknown_name_says_so(visit, address, words):
    assert words in visit("gcn", address).inner_text(".warning")


def test_a_pasted_line_finds_its_form(visit):
    page = visit("gcn", "#?cpu=gfx1100")
    lines = {
        "v_add_f32 v0, v1, v2": "V_ADD_F32_e32",
        "\tv_add_f32 v0, -v1, s2 mul:2 ; why": "V_ADD_F32_e64",
        "again: v_add_f32 v0, v1, v2 row_shr:1": "V_ADD_F32_dpp",
        "global_load_dword v0, v[2:3], off": "GLOBAL_LOAD_DWORD",
        "global_load_b32 v0, v1, s[0:1] offset:4  // 0010: DC520004": "GLOBAL_LOAD_DWORD_SADDR",
        "hardware register": "S_GETREG_B32",
    }
    assert {line: first_found(page, line) for line in lines} == lines


def test_real_ptx_spellings(visit):
    page = visit("nvptx", "#ld.global.v2.f32")
    shows(page, "LDV_f32_v2_avar")
    assert first_found(page, "@%p1 ld.global.v4.u64 {%rd1, %rd2, %rd3, %rd4}, [x];") == (
        "LDV_i64_v4_avar"
    )
    assert first_found(page, "atom.cas.b16").startswith("ATOM_CAS_i16")
    assert first_found(page, "@%p1 bra $L__BB0_2;") == "BRA_IF"
    assert first_found(page, "st.shared.u32 [%r1], %r2;") == "ST_i32_areg"
    assert first_found(page, "add.f32") == "FADD_f32_rr"
    assert "nearest" in page.inner_text("#count")
    assert "On sm_53+ptx65" in visit("nvptx", "#FABS_f16?cpu=sm_53").inner_text("#detail")


def test_the_grammar_spells_out_modifiers(visit):
    spelt = {
        "V_ADD_F32_dpp": ["row_shr:<1..15>", "quad_perm:[<0..3>,<0..3>,<0..3>,<0..3>]"],
        "V_ADD_F32_e64": ["<vdst>, <src0>, <src1> [clamp]", "mul:2", "-|<value>|"],
        "S_GETREG_B32": ["hwreg(", "HW_REG_MODE"],
        "S_WAITCNT": ["vmcnt(<0..63>)"],
    }
    for name, parts in spelt.items():
        page = visit("gcn", f"#{name}?cpu=gfx900")
        text = " ".join(page.locator(".syntax, .rules").all_inner_texts())
        assert [part for part in parts if part not in text] == []


def test_an_instruction_has_an_example_behaviour_timing_and_linked_pages(visit):
    page = visit("gcn", "#V_ADD_F32_e32?cpu=gfx900")
    assert page.inner_text(".example .line") == "v_add_f32_e32 v0, v1, v2"
    assert page.inner_text(".example .bytes") == "01 05 00 02"  # from llvm-mc
    assert "vdst" in page.inner_text(".behaviour")
    assert "latency" in page.inner_text("section:has(h3:text-is('Timing and hazards'))")
    page.click("a:text-is('inline constant')")
    assert re.search(r"242\s+0xf2\s+1\.0\s+0x3f800000", page.inner_text("#detail"))
    page.go_back()
    page.click(".opcode a")
    assert re.search(r"1 \(0x1\)\s+V_ADD_F32_e32", page.inner_text(".opcodes"))
    page = visit("gcn", "#V_ADD_F32_dpp?cpu=gfx900")
    page.click(".syntax a:has-text('dpp_ctrl')")
    assert re.search(r"0x111 to 0x11f\s+row_shr:1 to row_shr:15", page.inner_text("#detail"))
    page = visit("gcn", "#class/SReg_32?cpu=gfx1100")
    assert re.search(r"125\s+0x7d\s+m0", page.inner_text("#detail"))
    page.select_option("#cpu", "gfx900")
    assert re.search(r"124\s+0x7c\s+m0", page.inner_text("#detail"))


def test_what_differs_between_two_processors(visit):
    page = visit("gcn", "#compare?cpu=gfx900")
    page.select_option("#vs", "gfx1100")
    page.click("summary:has-text('Only on gfx1100')")
    page.wait_for_selector("details[open] a:text-is('V_DUAL_MUL_F32')")
    page.click("summary:has-text('Different mnemonic')")
    page.click("details[open] a:text-is('GLOBAL_LOAD_DWORD')")
    assert "global_load_dword → global_load_b32" in page.inner_text(".differences")
    assert page.locator(".variant[open]").count() == 2


def test_the_keyboard_reaches_and_scrolls_the_page(visit):
    page = visit("gcn", viewport={"width": 1280, "height": 400})
    page.keyboard.type("v_add_f32")
    for key in ("ArrowDown", "ArrowDown", "Enter", "PageDown"):
        page.keyboard.press(key)
    assert page.inner_text("h2") == page.locator("#list b").nth(1).inner_text()
    page.wait_for_function("document.getElementById('detail').scrollTop > 100")
    stops = []
    for key in ("/", "Tab", "Tab", "Tab"):
        page.keyboard.press(key)
        stops.append(page.evaluate("document.activeElement.closest('[id]').id"))
    assert stops == ["search", "cpu", "list", "detail"]


def test_a_phone_shows_the_list_or_the_page_and_nothing_sticks_out(visit):
    page = visit("gcn", viewport=PHONE)
    page.fill("#search", "v_dual")
    assert not page.is_visible("#detail")
    page.click("#list a")
    assert page.is_visible("#detail") and not page.is_visible("#list")
    for address in ("V_DUAL_MUL_F32", "S_GETREG_B32", "format/VOP2", "class/VS_32", ""):
        page.evaluate("address => { location.hash = address; }", address)
        page.wait_for_function(
            "text => decodeURIComponent(location.hash.slice(1)) === text", arg=address
        )
        widths = (
            "[document.documentElement, document.getElementById('detail')].map(e => e.scrollWidth)"
        )
        assert max(page.evaluate(widths)) <= PHONE["width"]


def test_light_and_dark(visit):
    colour = "getComputedStyle(document.body).backgroundColor"
    papers = [visit(AWKWARD, scheme=scheme).evaluate(colour) for scheme in ("light", "dark")]
    assert papers == ["rgb(255, 255, 255)", "rgb(20, 24, 31)"]


def test_an_authors_words_stay_text(visit):
    page = visit(AWKWARD)
    page.select_option("#cpu", "gpu</script>")
    page.fill("#search", 'q"*/')
    page.click("#list a")
    page.reload()
    shows(page, 'q"*/</script>')
    assert "<script>window.broken=1</script>" in page.inner_text("#detail")
    page.evaluate("location.hash = '<img src=x onerror=window.broken=1>?q=<b>'")
    shows(page, "Not found")
    assert page.locator("#detail img").count() == 0
    assert page.evaluate("window.broken") is None


@pytest.mark.exhaustive
@pytest.mark.parametrize("target", ["gcn", "nvptx", "r600"])
def test_every_page_opens_and_every_example_finds_its_instruction(visit, target):
    page = visit(target, whole=True)
    lost = page.evaluate(
        """() => instructions.filter(row => {
            const variant = row.variants.find(each => each.example);
            instructionPage(row);
            const cpu = variant && [...processors.keys()].find(variant.place.has);
            return variant?.mnemonic && !readings(variant.example.line, cpu).includes(variant);
        }).map(row => row.name)"""
    )
    assert lost == []
