"""Typed builders, decoding and start-up on gfx1100, beside tinygrad's AMD DSL.

pip install --no-deps --target /tmp/peer tinygrad
PYTHONPATH=/tmp/peer python benchmarks/builders.py
"""

import importlib
import importlib.util
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from process import GPUDSL, measure

import gpudsl

COUNT = 50_000
PEER = "tinygrad.runtime.autogen.amd.rdna3.ins"

# Each call as we write it, and as tinygrad does where that differs. a, b, c and n are drawn.
CALLS = [
    ("v_add_f32_e32(v[a], s[n], v[b])", ""),
    ("v_mul_f32_e32(v[a], 0.5, v[b])", ""),
    ("v_mov_b32_e32(v[a], 0x10000 + b * 256 + c)", ""),
    ("v_fma_f32(v[a], v[b], -v[c], s[n])", ""),
    ("v_add_f32(v[a], s[n], -abs(v[b]))", "v_add_f32_e64(v[a], s[n], -abs(v[b]))"),
    ("s_add_u32(s[n], s[n + 1], a)", ""),
    ("s_mov_b64(s[n : n + 1], s[n + 2 : n + 3])", ""),
    (
        "s_load_b64(s[n : n + 1], s[0:1], 4 * a)",
        "s_load_b64(s[n : n + 1], s[0:1], offset=4 * a)",
    ),
    (
        "global_load_b32(v[a], v[b], s[n : n + 1], offset=4 * c)",
        "global_load_b32(v[a], v[b], saddr=s[n : n + 1], offset=4 * c)",
    ),
    ("ds_load_b32(v[a], v[b], offset=c)", "ds_load_b32(v[a], v[b], offset0=c)"),
]


def program(module: str, column: int, encode: str) -> Callable[[list[tuple[int, ...]]], bytes]:
    """A function that makes each call for each draw, as a user's loop would."""
    calls = ", ".join(encode.format(pair[column] or pair[0]) for pair in CALLS)
    scope: dict[str, object] = {}
    exec(f"from {module} import *", scope)
    return eval(f"lambda draws: b''.join([x for a, b, c, n in draws for x in [{calls}]])", scope)


def decode_with_peer(data: bytes) -> int:
    decode = importlib.import_module("tinygrad.renderer.amd").decode_inst
    offset = count = 0
    while offset < len(data):
        offset += decode(data[offset : offset + 12]).size()
        count += 1
    return count


def race(work: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    """The best of three runs of each, which must give the same result."""
    seconds: dict[object, list[float]] = {ours: [], theirs: []}
    results = set()
    for function in (ours, theirs) * 3:
        start = time.process_time()
        results.add(function())
        seconds[function].append(time.process_time() - start)
    if len(results) > 1:
        sys.exit(f"{work}: the two disagree")
    own, peer = (COUNT / min(times) for times in seconds.values())
    print(
        f"{work}: gpudsl {own:,.0f} a second; tinygrad {peer:,.0f};"
        f" {own / peer:.1f} times its speed (the bar is 5)"
    )


def start_up(folder: Path) -> None:
    """Whole processes, with gpudsl's table and everyone's bytecode already cached."""
    (source := folder / "one.s").write_text("v_add_f32 v0, s1, -|v2|\n")
    call = "from gpudsl_gcn.gfx1100 import v, v_mov_b32; v_mov_b32(v[0], 1)"
    peer = measure(sys.executable, "-c", f"import {PEER}", repeats=5)
    for work, command in {
        "asm of one instruction": [*GPUDSL, "asm", "gcn", "--cpu", "gfx1100", source],
        "show of one instruction": [*GPUDSL, "show", "gcn", "V_ADD_F32_e32", "--cpu", "gfx1100"],
        "import of a builder module": [sys.executable, "-c", "import gpudsl_gcn.gfx1100"],
        "import and one builder": [sys.executable, "-c", call],
    }.items():
        ours = measure(*command, repeats=5)
        print(
            f"{work}: gpudsl {ours.seconds:.2f} s, {ours.megabytes:.0f} MB; importing tinygrad's"
            f" RDNA3 {peer.seconds:.2f} s, {peer.megabytes:.0f} MB;"
            f" {ours.seconds / peer.seconds:.2f} times as long (the bar is 1)"
        )


def main() -> None:
    if not importlib.util.find_spec("tinygrad"):
        sys.exit(__doc__)
    rng = random.Random(0)
    draws = [
        (*(rng.randrange(256) for _ in "abc"), 2 * rng.randrange(50))
        for _ in range(COUNT // len(CALLS))
    ]
    ours, theirs = program("gpudsl_gcn.gfx1100", 0, "bytes({})"), program(PEER, 1, "{}.to_bytes()")
    race("builders", lambda: ours(draws), lambda: theirs(draws))
    data, disassembler = ours(draws), gpudsl.Disassembler(gpudsl.load("gcn", "gfx1100"))
    race("decoding", lambda: len(disassembler.disassemble(data)), lambda: decode_with_peer(data))
    with tempfile.TemporaryDirectory() as folder:
        start_up(Path(folder))


if __name__ == "__main__":
    main()
