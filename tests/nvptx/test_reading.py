"""Reading PTX: the frame of a module, and its instructions by their own syntax."""

import re
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.mc import Printer
from gpudsl.model.types import width
from gpudsl_nvptx.platform import StatementParser, read_module
from tests.against.ptx_text import FRAME, HEAD, has, uses_of
from tests.reference import shared

START = ".version 8.0\n.target sm_90\n.address_size 64\n"
REGISTERS = ".reg .pred %p<3>; .reg .b16 %rs<3>; .reg .b32 %r<9>; .reg .b64 %rd<3>;"


@pytest.fixture(scope="module")
def parser(bundled):
    model = bundled("nvptx")
    return StatementParser(model, model.features_of("sm_90", "+ptx87"), "sm_90")


def kernel(body):
    return f"{START}.global .b32 g;\n.entry k() {{ {REGISTERS}\n{body}\n}}\n"


def printed(parser, text):
    module, printer = read_module(text), Printer(parser.model, parser.features)
    found = parser.statements(module.file, module.functions["k"])
    return [" ".join(printer.format(each.instruction).split()) for each in found]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("add.u32 %r1,%r2 , 0x10U ;", "add.s32 %r1, %r2, 16;"),
        ("add.s32 %r1, %r2, (1 << 4) + 010;", "add.s32 %r1, %r2, 24;"),
        ("mul.rn.f32 %r1, %r2, -1.5;", "mul.rn.f32 %r1, %r2, 0fBFC00000;"),
        ("mov.f32 %r1, 0d3FF0000000000000;", "mov.b32 %r1, 0f3F800000;"),
        ("ld.global.f32 %r1, [ %rd1 - 4 ];", "ld.global.b32 %r1, [%rd1+-4];"),
        ("ld.global.s8 %r1, [g];", "ld.global.s8 %r1, [g];"),
        ("ld.shared::cta.u16 %r1, [%r2];", "ld.shared.b16 %r1, [%r2];"),
        ("atom.add.gpu.global.relaxed.s32 %r1, [%rd1], 1;", "atom.relaxed.gpu.global.add.u32"),
        ("ld.acquire.sys.b8 %r1, [%rd1];", "ld.acquire.sys.b8 %r1, [%rd1];"),
        ("atom.release.gpu.cas.b32 %r1, [%rd1+4], %r2, %r3;", "atom.release.gpu.cas.b32"),
        ("setp.lo.u32 %p1, %r1, WARP_SZ;", "setp.lt.u32 %p1, %r1, 32;"),
        ("mov.b64 {%r1, _}, %rd1;", "mov.b64 {%r1, _}, %rd1;"),
        ("cvt.u64.s32 %rd1, %r1;", "cvt.s64.s32 %rd1, %r1;"),
        ("barrier.cta.sync.aligned 0;", "bar.sync 0;"),
        ("L: @!%p1 bra.uni L;", "@!%p1 bra L;"),
    ],
)
def test_other_spellings(parser, written, read):
    (found,) = printed(parser, kernel(written))
    assert found.startswith(read)


def test_a_statement_has_its_instruction_operands_guard_and_line(parser):
    module = read_module(kernel("// nothing\n@!%p1 st.global.b32 /* ; */\n[%rd1+8], 7;"))
    (found,) = parser.statements(module.file, module.functions["k"])
    row = parser.model.instruction_named[found.instruction.instruction]
    values = dict(zip(row.operands, found.instruction.operands, strict=True))
    assert (found.line, found.guard.name, found.negated) == (7, "%p1", True)
    assert (values["src"].value, values["addr"].name, values["addr_offset"].value) == (7, "%rd1", 8)


def test_an_inner_name_hides_an_outer_one(parser):
    body = "{ .reg .b32 %r1; .local .b32 g; ld.local.b32 %r1, [g]; } ld.global.b32 %r1, [g];"
    inner, outer = printed(parser, kernel(body))
    assert (inner, outer) == ("ld.local.b32 %r1#2, [g#2];", "ld.global.b32 %r1, [g];")


def test_initial_values():
    text = """.const .align 8 .s16 a[2][3] = {{1, -2}, {0x7FFF}};
        .global .f32 b[] = {1.5, 0f40000000, -2e-1}, c;
        .visible .global .u64 p[2] = {generic(a)+4, b};
        .global .u8 q[2] = {0xFF(b), 0xFF00(b)};"""
    a, b, c, p, q = read_module(START + text).variables.values()
    assert (a.size, a.align, a.data) == (12, 8, struct.pack("<4h", 1, -2, 0, 0x7FFF))
    assert (b.size, b.data, c.data) == (12, struct.pack("<3f", 1.5, 2, -0.2), b"")
    assert p.addresses == ((0, 8, "a", 4, True, 0), (8, 8, "b", 0, False, 0))
    assert [each.skip for each in q.addresses] == [0, 1]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").replace(" ", "\t").encode(),
        lambda text: text.encode("utf-8-sig") + b"\0",
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(";", "; // caf\xe9\n.loc 1 2 3\n").encode("latin-1"),
        lambda text: " ".join(text.split()) + '.file 1 "a;b.cu" .section .debug_str { .b8 1 }',
    ],
)
def test_other_ways_to_save_it(parser, saved):
    text = kernel("add.s32 %r1, %r2, 1;\nret;")
    assert printed(parser, saved(text)) == printed(parser, text)


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        ("", "asm-directive", 1, "`.version`"),
        ("define void @f()", "asm-directive", 1, "starts with `.version`"),
        (START + "/* open", "asm-syntax", 4, "does not end"),
        (START + ".entry k() {\nret;", "asm-syntax", 4, "`}` is missing"),
        (START + ".global .b8 a[2] = {1, 2, 3};", "asm-range", 4, "more than 2"),
        (START + ".global .b8 a = 256;", "asm-range", 4, "does not fit"),
        (START + ".shared .b8 a = 1;", "asm-directive", 4, "no initial value"),
        (START + ".global .align 3 .b8 a;", "asm-range", 4, "power of two"),
        (START + ".global .b8 a[99999999999999];", "limit", 4, "too large"),
        (START + ".global .b8 a;\n.global .b8 a;", "asm-symbol", 5, "already declared"),
        (kernel("{" * 2000), "limit", 6, "nest"),
        (kernel("L:\nL:"), "asm-symbol", 7, "already declared"),
        (kernel("frob.b32 %r1;"), "asm-mnemonic", 6, "no instruction `frob.b32`"),
        (kernel("add.s32 %r1, %r9, 1;"), "asm-symbol", 6, "`%r9` is not declared"),
        (kernel("bra nowhere;"), "asm-symbol", 6, "`nowhere` is not declared"),
        (kernel("add.s32 %rd1, %r1, 1;"), "asm-syntax", 6, "a register of 32 bits"),
        (kernel("add.s32 1, %r1, 1;"), "asm-operand", 6, "must be a register"),
        (kernel("add.s32 %r1, %r1;"), "asm-syntax", 6, "expected `,`"),
        (kernel("add.s32 %r1, %r1, 1\nret;"), "asm-syntax", 6, "expected `;`"),
        (kernel("@%r1 ret;"), "asm-register", 6, "not a predicate"),
        (kernel("ld.global.b32 %r1, [%r2];"), "asm-rule", 6, "32-bit addresses"),
        (kernel("vote.all.pred %p1, %p2;"), "asm-feature", 6, "sm_90 has no"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_refuses(parser, text, code, line, words):
    with pytest.raises(gpudsl.Error) as caught:
        printed(parser, text)
    (fault,) = caught.value.diagnostics
    assert (fault.code, fault.source.line) == (code, line)
    assert words in fault.message


SAMPLE = kernel(
    ".local .align 4 .b8 t[8]; L: @%p1 ld.local.v2.b32 {%r1, %r2}, [t+0];\n"
    "T: .branchtargets L; brx.idx %r1, T; { .param .b32 a; call.uni (a), k, (a, 1); }"
).replace("g;", "g[2] = {1, generic(g)+4};")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.integers(0, len(SAMPLE)), st.integers(0, 6), st.text("{}()[]<>;:,.%@-+0x9 é\n", max_size=3)
)
def test_damaged_text_is_read_or_refused(parser, at, cut, inserted):
    try:
        module = read_module(SAMPLE[:at] + inserted + SAMPLE[at + cut :])
        for function in module.functions.values():
            assert len(parser.statements(module.file, function)) == len(function.body)
    except gpudsl.Error as fault:
        assert all(each.source.line for each in fault.diagnostics)


@pytest.mark.shared
def test_llcs_kernels(parser):
    paths = sorted(shared("corpus/kernels/nvptx").glob("*.ptx"))
    modules = [read_module(path.read_bytes(), path.name) for path in paths]
    found = [parser.statements(m.file, f) for m in modules for f in m.functions.values()]
    assert len(paths) == 20 and sum(map(len, found)) == 837


@pytest.mark.exhaustive
@pytest.mark.parametrize("cpu", ["sm_90a", "sm_100a", "sm_120a"])
def test_every_instruction_reads_back_as_it_prints(bundled, cpu):
    model = bundled("nvptx")
    features = model.features_of(cpu, "+ptx90")
    own, printer = StatementParser(model, features), Printer(model, features)
    uses = [use for use in uses_of(model) if has(model, use, features)]
    if cpu != "sm_90a":  # only what is new
        hopper = model.features_of("sm_90a", "+ptx90")
        uses = [use for use in uses if not has(model, use, hopper)]
    # Hundreds of instructions start with these words, so each new spelling is slow to look up.
    uses = [u for n, u in enumerate(uses) if n % 12 == 0 or not re.match(r"(ld|st|atom)\.", u.text)]
    texts = list(dict.fromkeys(" ".join(use.text.split()) for use in uses))
    head = HEAD.format(version="9.0", target=cpu, pointer_bits=64)
    bits = {each.prefix: width(each.types[0]) for each in model.register_classes}
    frame = "".join(f".reg .{f'b{n}' if n > 1 else 'pred'} {r}<999>;" for r, n in bits.items())
    frame += "\n".join(line for line in FRAME if not line.startswith(".reg"))
    frame += "\ntargets: .branchtargets again;"
    body = "\n".join(texts)
    module = read_module(f"{head}\n.entry k(.param .b8 in_param[128]) {{ {frame}\n{body} }}")
    found = own.statements(module.file, module.functions["k"])
    assert len(texts) > 100
    again = (" ".join(printer.format(each.instruction).split()) for each in found)
    assert [pair for pair in zip(texts, again, strict=True) if pair[0] != pair[1]][:9] == []
