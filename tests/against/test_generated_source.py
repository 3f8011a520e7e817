"""Generated programs of directives, numbers and macros give llvm-mc's bytes."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import gpudsl
from tests.against.amd_objects import section, try_llvm_object

pytestmark = pytest.mark.llvm

SPACE = st.sampled_from(["", "", " ", "\t", "  "])


def joined(*parts):
    strategies = (st.just(part) if isinstance(part, str) else part for part in parts)
    return st.tuples(*strategies).map("".join)


def one_of(words):
    return st.sampled_from(words.split())


def listed(items, most=3):
    return st.tuples(st.lists(items, min_size=1, max_size=most), SPACE).map(
        lambda drawn: f",{drawn[1]}".join(drawn[0])
    )


def small(most):
    return st.integers(0, most).map(str)


INTEGER = st.one_of(
    small(20),
    st.builds(
        str.format, one_of("{} {:#x} {:#X} {:#b} 0{:o} {}U {}ull"), st.integers(0, 2**64 - 1)
    ),
    one_of(r"'a' '\n' '\0' '\\' '\'' ';'"),
)


def expressions(atoms):
    binary = one_of("+ - * & | ^ ! == != <> < <= > >= && ||")
    return st.recursive(
        atoms,
        lambda inner: st.one_of(
            joined(inner, SPACE, binary, SPACE, inner),
            joined("(", inner, SPACE, one_of("<< >>"), small(63), ")"),
            joined("(", inner, one_of("/ %"), SPACE, one_of("1 2 3 7 -5 0x100"), ")"),
            joined(one_of("- ~ ! +"), inner),
            joined("(", SPACE, inner, ")"),
            joined(one_of("max( or("), listed(inner), ")"),
        ),
        max_leaves=6,
    )


KNOWN = expressions(INTEGER | one_of("x y"))
FLOAT = joined(
    st.sampled_from(["", "-", "+"]),
    st.one_of(
        st.from_regex(r"[1-9][0-9]{0,9}(\.[0-9]{0,20})?([eE][-+]?[0-9]{1,3})?", fullmatch=True),
        st.from_regex(r"0x[0-9a-f]{1,9}\.[0-9a-f]{0,16}p[-+]?[0-9]{1,3}", fullmatch=True),
        one_of("0 010 0.0 .5 inf Infinity nan 1e-45 7e-46 1.00000005960464478 16777217 4.9e-324"),
    ),
)
STRING = st.lists(one_of(r"a b ; # , \n \t \\ \" \x41- \101 \0 \7z // /* ' é"), max_size=5).map(
    lambda parts: f'"{"".join(parts)}"'
)


def masked(expression, mask):
    return joined("(", expression, f")&{mask}")


def statements(value):
    """`value` is an expression that is known where it stands."""
    return st.one_of(
        joined(one_of(".quad .8byte .dc.a"), " ", listed(value | one_of("later end-start"))),
        joined(one_of(".byte .dc.b"), " ", listed(masked(value, 255))),
        joined(one_of(".short .2byte .dc .dc.w .value"), " ", listed(masked(value, 65535))),
        joined(one_of(".long .int .4byte .dc.l"), " ", listed(masked(value, "0xffffffff"))),
        joined(one_of(".float .single .double .dc.s .dc.d"), " ", listed(FLOAT)),
        joined(".octa ", st.integers(0, 2**128 - 1).map(hex)),
        joined(one_of(".uleb128 .sleb128"), " ", listed(value | one_of("later end-start"))),
        joined(one_of(".ascii .asciz .string"), " ", listed(STRING)),
        joined(".fill ", masked(value, 3), ", ", small(8), ", ", small(127)),
        joined(one_of(".zero .space .skip .dcb .dcb.b .dcb.l"), " ", small(5), ", ", small(255)),
        joined(one_of(".ds .ds.b .ds.d .ds.x"), " ", small(3)),
        joined(".p2align ", small(4), ", ", small(255), st.sampled_from(["", ", 3", ", 9"])),
        joined(".balign 4, 0\n", one_of(".p2align .p2alignw .p2alignl"), " ", small(5)),
        joined(one_of("x y"), SPACE, "=", SPACE, value),
        joined(one_of(".set .equ"), " ", one_of("x y"), ", ", value),
        joined("v_add_f32 v[", masked(value, 63), "], s[", masked(value, 31), "+1], v2"),
        joined("s_mov_b32 s0, ", masked(value, "0x7fffffff")),
        joined("ds_read_b64 v[2*(x&7):2*(x&7)+1], v0 offset:", masked(value, 4095)),
        st.just("1: .balign 4, 0\n2: s_branch 2b\ns_branch 2f\n2: .long 2b - 1b"),
    )


def blocks(value):
    test = st.one_of(
        joined(one_of(".if .ifeq .ifne .ifgt .ifge .iflt .ifle"), " ", value),
        joined(one_of(".ifdef .ifndef .ifnotdef"), " ", one_of("x start end nothing")),
        joined(one_of(".ifb .ifnb"), st.sampled_from(["", " a"])),
        joined(one_of(".ifc .ifnc"), " ", one_of("a b"), SPACE, ",", SPACE, one_of("a A")),
        joined(one_of(".ifeqs .ifnes"), " ", one_of('"a" "b"'), ', "a"'),
    )

    def nest(inner):
        body = st.lists(inner, max_size=3).map(lambda lines: "".join(f"{x}\n" for x in lines))
        return st.one_of(
            joined(test, "\n", body, ".endif"),
            joined(test, "\n", body, ".elseif ", value, "\n", body, ".else\n", body, ".endif"),
            joined(".rept ", small(3), "\n", body, ".endr"),
            joined(".irp i, ", listed(small(9)), "\n.byte \\i\n", body, ".endr"),
            joined(".irpc c, ", small(999), "\n.byte 1\\c\\()0\n", body, ".endr"),
        )

    return st.recursive(statements(value), nest, max_leaves=5)


ARGUMENT = st.lists(
    st.sampled_from([*"12ab+-*~!<>&|^%.:[]", " ", " ", ",", ", ", "(1, 2)", '"p q"', "==", "k="]),
    max_size=8,
).map("".join)
CALL = st.one_of(
    joined("m ", KNOWN, st.sampled_from(["", ", 3", " 4", ", q=5", ","])),
    joined("m q=", KNOWN, ", p=", KNOWN),
    joined("text ", ARGUMENT.filter(lambda text: not set(text) & set('"/k')).map(str.rstrip)),
    joined("three ", ARGUMENT),
)
PROGRAM = joined(
    "x = 3\ny = -2\nstart:\n.macro m p:req, q=x+1\n.byte \\@ & 255, \\+ & 255\n",
    blocks(expressions(small(9) | one_of(r"x (\p) (\q)"))),
    '\n.endm\n.macro text k, rest:vararg\n.ascii "<\\k|\\rest>"\n.endm\n',
    '.macro three j k=D l\n.ascii "<\\j|\\k|\\l>"\n.endm\n',
    st.lists(blocks(KNOWN) | CALL, min_size=1, max_size=6).map("\n".join),
    "\nend:\nlater = 300\n",
)


def agree(model, source):
    theirs = try_llvm_object("gfx900", source)
    assume(theirs)
    ours = gpudsl.Assembler(model).translate(source).data
    assert ours.hex() == section(theirs).hex()


@pytest.mark.parametrize(
    "words", ["+. 1", "1 .+ 1", "a. 1", "1 .a", "$. 1", "1 .@", "[. a", ".. 1"]
)
def test_a_lone_dot_joins_arguments_as_an_operator_does(bundled, words):
    source = f'.macro two a b\n.ascii "<\\a|\\b>"\n.endm\ntwo {words}\n'
    ours = gpudsl.Assembler(bundled("gcn", "gfx900")).assemble(source)
    assert ours == section(try_llvm_object("gfx900", source))


@settings(max_examples=15)
@given(PROGRAM)
def test_some_programs(bundled, source):
    agree(bundled("gcn", "gfx900"), source)


@pytest.mark.exhaustive
@settings(max_examples=1000)
@given(PROGRAM)
def test_many_programs(bundled, source):
    agree(bundled("gcn", "gfx900"), source)
