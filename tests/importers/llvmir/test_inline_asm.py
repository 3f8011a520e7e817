"""Inline assembly keeps its text, and gets its operands in the right registers."""

import re

import pytest

import gpudsl
from tests.importers.llvmir.selecting import function


def test_several_results_and_braces(ptx):
    body = """%r = call {i32, float} asm "{ a $0, {$1, $2}, ${3}; $$x $( $) }",
        "=r,=f,r,n"(i32 %x, i32 -7)
        store {i32, float} %r, ptr %p"""
    text = ptx(function(body))
    first, second = re.search(r"\{ a (%r\d), \{(%f\d), %r\d\}, -7; \$x \{ \} \}", text).groups()
    assert re.search(rf"\], {first};\n.*\+4\], {second};", text)


def test_a_tied_input_is_copied_first(ptx):
    body = """%y = call i32 asm "add.s32 $0, $1, 1;", "=r,0"(i32 %x)
        %z = add i32 %x, %y
        store i32 %z, ptr %p"""
    copied = r"mov.b32 (%r\d), (%r\d);\s+add.s32 \1, \1, 1;\s+add.s32 %r\d, \2, \1;"
    assert re.search(copied, ptx(function(body)))


def test_it_keeps_its_place_among_effects(ptx):
    body = """store i32 %x, ptr %p
        call void asm sideeffect "membar.gl;", "~{memory}"()
        %y = load volatile i32, ptr %p"""
    assert re.findall(r"\b(st|membar|ld)\.(?!param)", ptx(function(body))) == ["st", "membar", "ld"]


def test_each_statement_has_its_own_number(ptx):
    text = ptx(function('call void asm "L${:uid}: ${:comment}", ""()\n' * 2))
    assert re.findall(r"L(\d): //", text) == ["0", "1"]


def test_memory_and_symbols(ptx):
    body = """call void asm "x $0, $1, ${2:n};", "=*m,i,n"(ptr elementtype(i32) %p, ptr @f, i8 3)"""
    assert re.search(r"x \[%rd\d\], f, -3;", ptx(function(body)))


def test_the_version_is_the_one_that_it_was_written_for(ptx):
    features = '"target-features"="+ptx87,+sm_80"'
    assert ".version 7.0" in ptx(function("", attributes=features), "sm_80")
    assert ".version 8.7" in ptx(function('call void asm "", ""()', attributes=features), "sm_80")


def test_assembly_outside_functions(ptx):
    text = ptx('module asm ".global .u32 counter;"\n' + function(""))
    assert text.index(".address_size") < text.index(".global .u32 counter;") < text.index(".func")


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ('"x $1;", "r"(i32 %x)', "`$1` in inline assembly names no operand"),
        ('"x $L;", ""()', "`$L` in inline assembly names no operand"),
        ('"x ${0:w};", "r"(i32 %x)', "modifier"),
        ('"x $0;", "q"(i128 1)', "ptx83"),
        ('"x $0;", "v"(i32 %x)', "the constraint `v`"),
        ('"x $0;", "{r1}"(i32 %x)', "the constraint `{r1}`"),
        ('"x $0;", "n"(i32 %x)', "needs an integer constant"),
        ('"x $0;", "r"(ptr %p)', "ptr does not fit the 32-bit register"),
        ('"x $0;", "h"(<2 x half> poison)', "<2 x half> does not fit"),
    ],
)
def test_refuses(ptx, statement, words):
    with pytest.raises(gpudsl.Error, match=r"k\.ll:2:") as caught:
        ptx(function(f"call void asm {statement}"))
    assert words in str(caught.value)
