"""What the IR says beside its instructions is honoured or refused."""

import re

import pytest

import gpudsl
from tests.importers.llvmir.selecting import function

PAIR = "ptr byval({i64, [4 x i32]}) align 8"
READ = "%at = getelementptr i32, ptr %a, i32 {}\n%y = load i32, ptr %at\nstore i32 %y, ptr %p"


@pytest.mark.parametrize(
    ("kind", "attribute", "body", "copied"),
    [
        ("ptx_kernel", "", READ.format(3), False),
        ("ptx_kernel", "", READ.format("%x"), False),
        ("ptx_kernel", "", "store i32 %x, ptr %a", True),
        ("ptx_kernel", "", "store ptr %a, ptr %p", True),
        ("ptx_kernel", '"nvvm.grid_constant"', "store ptr %a, ptr %p", False),
        ("", "", READ.format(3), False),
        ("", "", "call void @llvm.memcpy(ptr %p, ptr %a, i32 24, i1 0)", False),
        ("", "", f"call void @f({PAIR} %a, ptr %p, i32 1)", False),
        ("", "", READ.format("%x"), True),
    ],
)
def test_a_struct_is_copied_only_where_it_must_be(ptx, kind, attribute, body, copied):
    text = function(body, f"{PAIR} {attribute} %a, ptr %p, i32 %x")
    text = ptx(text.replace("define", f"define {kind}"))
    assert (".local" in text) == copied
    assert ("cvta.param" in text) == bool(attribute)


def test_halves_stay_in_pairs(ptx):
    body = """%a = load <4 x half>, ptr %p
        %b = fmul <4 x half> %a, splat (half 2.0)
        %c = call <4 x half> @llvm.fma(<4 x half> %a, <4 x half> %b, <4 x half> %a)
        store <4 x half> %c, ptr %p"""
    text = ptx(function(body))
    assert re.findall(r"(\w+)\.rn\.f16x2", text) == ["mul", "fma"] * 2
    assert "%h1" not in text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (function("", attributes='"nvvm.mystery"'), "`nvvm.mystery` is not supported"),
        (function("", attributes='"nvvm.maxntid"="many"'), "up to three numbers"),
        (function("", attributes='"nvvm.blocksareclusters"'), "ptx90"),
        (function("", attributes='"denormal-fp-math-f32"="positive-zero"'), "keeps the sign"),
        (function("", attributes="prologue i32 1"), "prologue"),
        (function("", "ptr inalloca(i32) %p"), "`inalloca`"),
        (function("", "ptr byval(i32) align 256 %p"), "at most 128"),
        (function("call void %p({i8} poison), !callalign !{i32 65552}"), "`!callalign`"),
        (
            "@s = addrspace(3) global i32 undef\n!nvvm.annotations = !{!0}\n"
            '!0 = !{ptr addrspace(3) @s, !"managed", i32 1}',
            "must be in global memory",
        ),
    ],
)
def test_refuses(ptx, text, words):
    with pytest.raises(gpudsl.Error) as caught:
        ptx(text)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("call half @llvm.sin.f16(half %h)", "cannot select `llvm.sin.f16` on half for sm_90"),
        ("call <2 x bfloat> @llvm.cos(<2 x bfloat> poison)", "on <2 x bfloat> for"),
        ("load i24, ptr addrspace(9) null", "`load` on ptr addrspace(9), i24 for"),
    ],
)
def test_an_error_names_the_types_that_were_written(ptx, statement, message):
    body = f"%y = {statement}\nstore {re.search('half|<.*?>|i24', statement)[0]} %y, ptr %p"
    with pytest.raises(gpudsl.Error) as caught:
        ptx(function(body, "ptr %p, half %h"))
    assert message in caught.value.diagnostics[0].message
