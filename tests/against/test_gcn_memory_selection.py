"""GCN's buffer nodes and scalar arithmetic select what llc selects for the same operation."""

import re
import subprocess

import pytest

import gpudsl
from gpudsl.importers.llvmir import CodeListing
from tests.reference import sweep, tool

pytestmark = pytest.mark.llvm

CPUS = ["tahiti", "gfx803", "gfx900", "gfx942", "gfx1100"]
CPUS += ["gfx700", "gfx810", "gfx90a", "gfx950", "gfx1010", "gfx1030", "gfx1201"]
IR_TYPES = {"i32": "i32", "i64": "i64", "f32": "float", "v2f32": "<2 x float>"}
IR_TYPES |= {"v4f32": "<4 x float>", "v4i32": "<4 x i32>"}
PARAMETERS = (
    "<4 x i32> inreg %r, i32 inreg %s, i32 inreg %t, i32 %i, i32 %o, i32 %x, <4 x float> %q"
)

# The intrinsics' family and address, and the node's vindex, voffset and idxen.
MODES = [
    ("raw", "i32 16", "0, 0", 0),
    ("raw", "i32 %at", "0, i32:$o", 0),
    ("struct", "i32 %i, i32 16", "i32:$i, 0", 1),
    ("struct", "i32 %i, i32 %at", "i32:$i, i32:$o", 1),
]
ATOMICS = ["swap", "add", "sub", "smin", "umin", "smax", "umax", "and", "or", "xor", "inc", "dec"]
# The intrinsic and its node, the result's type, the data in IR and in the DAG, and a format.
ACCESSES = [
    ("buffer.load", "buffer_load", "f32", "", "", ""),
    ("buffer.load", "buffer_load", "v4i32", "", "", ""),
    ("buffer.load.format", "buffer_load_format", "v2f32", "", "", ""),
    ("tbuffer.load", "tbuffer_load", "v4f32", "", "", "22"),
    ("buffer.store", "buffer_store", "", "i32 %x, ", "i32:$x, ", ""),
    ("buffer.store.format", "buffer_store_format", "", "<4 x float> %q, ", "v4f32:$q, ", ""),
    ("tbuffer.store", "tbuffer_store", "", "<4 x float> %q, ", "v4f32:$q, ", "22"),
    (
        "buffer.atomic.cmpswap",
        "buffer_atomic_cmpswap",
        "i32",
        "i32 %x, i32 %x, ",
        "i32:$x, $x, ",
        "",
    ),
    *(
        (f"buffer.atomic.{name}", f"buffer_atomic_{name}", "i32", "i32 %x, ", "i32:$x, ", "")
        for name in ATOMICS
    ),
]


def function(number, result, body):
    """A shader that computes %v, and keeps it alive."""
    keep = f"store volatile {IR_TYPES[result]} %v, ptr addrspace(3) poison" if result else ""
    return f"define amdgpu_ps void @f{number}({PARAMETERS}) {{\n{body}\n{keep}\nret void\n}}\n"


def by_llc(cpu, functions):
    command = [tool("llc-22"), "-mtriple=amdgcn", f"-mcpu={cpu}"]
    source = "".join(function(n, *parts) for n, parts in enumerate(functions))
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return re.split(r"^f\d+:.*$", done.stdout, flags=re.M)[1:]


def by_us(selector, expression):
    return CodeListing(selector).lines(selector.select_text(expression).instructions)


def shape(listing, mnemonic):
    """The one instruction of a kind, less its registers' names."""
    (line,) = re.findall(rf"^\s*({mnemonic}.*?)\s*(?:;.*)?$", listing, re.M)
    return re.sub(r"%\w+|\b[sva](\d+|\[\d+:\d+\])", "R", line)


@pytest.mark.parametrize("cpu", sweep(CPUS, quick=["gfx900"]))
def test_buffer_nodes(bundled, cpu):
    functions, expressions = [], []
    for intrinsic, node, result, data, values, number in ACCESSES:
        for family, address, place, idxen in MODES:
            callee = f"{IR_TYPES.get(result, 'void')} @llvm.amdgcn.{family}.{intrinsic}"
            typed = f"i32 {number}, " if number else ""
            call = f"call {callee}({data}<4 x i32> %r, {address}, i32 %s, {typed}i32 2)"
            functions.append((result, f"%at = add nuw i32 %o, 16\n{'%v = ' * bool(result)}{call}"))
            tail = f"{number + ', ' if number else ''}2, {idxen}"
            dag = f"({node} {values}v4i32:$r, {place}, i32:$s, 16, {tail})"
            expressions.append(f"({result} {dag})" if result else dag)
    selector = gpudsl.Selector(bundled("gcn"), cpu=cpu)
    ours = [shape(by_us(selector, expression), "t?buffer_") for expression in expressions]
    assert ours == [shape(listing, "t?buffer_") for listing in by_llc(cpu, functions)]


S, T = "SReg_32:i32:$s", "SReg_32:i32:$t"
SCALAR = {
    **{f"({node} {S}, {T})": f"%v = {op} i32 %s, %t" for node, op in [
        ("add", "add"), ("sub", "sub"), ("mul", "mul"), ("and", "and"), ("or", "or"),
        ("xor", "xor"), ("shl", "shl"), ("srl", "lshr"), ("sra", "ashr"),
    ]},
    **{f"({op} {S}, {T})": f"%v = call i32 @llvm.{op}(i32 %s, i32 %t)" for op in [
        "smin", "smax", "umin", "umax",
    ]},
    f"(ctpop {S})": "%v = call i32 @llvm.ctpop(i32 %s)",
    f"(bitreverse {S})": "%v = call i32 @llvm.bitreverse(i32 %s)",
    f"(abs {S})": "%v = call i32 @llvm.abs(i32 %s, i1 0)",
    f"(cttz_zero_undef {S})": "%v = call i32 @llvm.cttz(i32 %s, i1 1)",
    f"(ctlz_zero_undef {S})": "%v = call i32 @llvm.ctlz(i32 %s, i1 1)",
    f"(and {S}, (not {T}))": "%n = xor i32 %t, -1\n%v = and i32 %s, %n",
    f"(add (shl {S}, 2), {T})": "%n = shl i32 %s, 2\n%v = add i32 %n, %t",
    f"(select (setult {S}, {T}), $s, 7)":
        "%c = icmp ult i32 %s, %t\n%v = select i1 %c, i32 %s, i32 7",
    "(i32 (sbuffer_load v4i32:$r, 16, 0))":
        "%v = call i32 @llvm.amdgcn.s.buffer.load(<4 x i32> %r, i32 16, i32 0)",
}  # fmt: skip


@pytest.mark.parametrize("cpu", CPUS[:5])
def test_scalar_arithmetic(bundled, cpu):
    def mnemonics(listing):
        found = re.findall(r"^\s*(s_\w+)", listing, re.M)
        return [m for m in found if not re.match("s_(mov|endpgm|waitcnt|delay|nop|wqm)", m)]

    selector = gpudsl.Selector(bundled("gcn"), cpu=cpu)
    theirs = by_llc(cpu, [("i32", body) for body in SCALAR.values()])
    assert [mnemonics(by_us(selector, dag)) for dag in SCALAR] == list(map(mnemonics, theirs))
