"""Code size after ptxas beside llc's, and selection time by the size of a block.

Needs llc-22, ptxas and the kernels in ../shared/corpus/kernels/nvptx, or a folder of .ll files as
its argument.
"""

import math
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from elftools.elf.elffile import ELFFile

import gpudsl
from gpudsl.importers.llvmir import CodeListing, IRFile, select_module
from gpudsl_nvptx.frame import FRAME

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.reference import tool  # noqa: E402

LLC = ["llc-22", "-O2", "-mtriple=nvptx64-nvidia-cuda", "-mcpu=sm_90", "-mattr=+ptx80", "-o", "-"]


def to_ptx(selector, text):
    frame = FRAME(selector.cpu, selector.features)
    return CodeListing(selector, frame).module(select_module(selector, IRFile("ir", text), frame))


def code_size(ptx):
    """The bytes of machine code that ptxas makes of it."""
    with tempfile.TemporaryDirectory() as folder:
        source, cubin = Path(folder, "k.ptx"), Path(folder, "k.cubin")
        source.write_text(ptx)
        subprocess.run([tool("ptxas"), "-arch=sm_90", source, "-o", cubin], check=True)
        with cubin.open("rb") as stream:
            sections = ELFFile(stream).iter_sections()
            return sum(s["sh_size"] for s in sections if s.name.startswith(".text."))


def sizes(selector, folder):
    print(f"{'kernel':16}{'ours':>8}{'llc':>8}{'ratio':>7}")
    pairs = []
    for path in sorted(folder.glob("*.ll")):
        theirs = subprocess.run([*LLC, path], capture_output=True, text=True, check=False)
        if theirs.returncode:
            print(f"{path.stem:16}llc cannot compile it")
            continue
        ours, llc = code_size(to_ptx(selector, path.read_bytes())), code_size(theirs.stdout)
        print(f"{path.stem:16}{ours:8}{llc:8}{ours / llc:7.2f}")
        pairs.append((ours, llc))
    ours, llc = map(sum, zip(*pairs, strict=True))
    mean = math.prod(a / b for a, b in pairs) ** (1 / len(pairs))
    print(f"{'all':16}{ours:8}{llc:8}{ours / llc:7.2f}   geometric mean {mean:.2f}")


def long_block(count):
    """One block in which each instruction needs the one before it, with loads and stores."""
    rng, lines = random.Random(count), ["%v0 = load i32, ptr %p"]
    while len(lines) < count:
        last, n = lines[-1].split()[0], len(lines)
        if n % 20 == 1:
            lines.append(f"%a{n} = getelementptr i32, ptr %p, i32 {last}")
            lines += [f"store i32 {last}, ptr %a{n}", f"%v{n} = load volatile i32, ptr %a{n}"]
        else:
            other = rng.choice(["%v0", last, str(rng.randrange(1, 30))])
            lines.append(f"%v{n} = {rng.choice(['add', 'mul', 'xor', 'sub'])} i32 {last}, {other}")
    body = "\n".join([*lines, f"ret i32 {lines[-1].split()[0]}"])
    return f"define i32 @f(ptr %p) {{\n{body}\n}}\n".encode()


def times(selector):
    print(f"\n{'instructions':>12}{'CPU s':>8}{'us each':>9}")
    to_ptx(selector, long_block(1000))
    for count in (1000, 10_000, 100_000):
        text, start = long_block(count), time.process_time()
        to_ptx(selector, text)
        spent = time.process_time() - start
        print(f"{count:12}{spent:8.2f}{spent / count * 1e6:9.0f}")


def main():
    selector = gpudsl.Selector(gpudsl.load("nvptx"), "sm_90")
    corpus = ROOT.parent / "shared/corpus/kernels/nvptx"
    sizes(selector, Path(sys.argv[1]) if len(sys.argv) > 1 else corpus)
    times(selector)


if __name__ == "__main__":
    main()
