"""Building a back end, and taking C through clang and llc to the emulator, and to the host."""

import os
import re
import subprocess
from pathlib import Path

import gpudsl
from gpudsl.export import export
from tests.reference import ROOT, tool

HERE = Path(__file__).parent
TARGETS = {
    "minigpu": ROOT / "defs" / "examples" / "minigpu",
    "spry": HERE / "spry.py",
    "guarded": HERE / "guarded.py",
}
SUITE = {path.stem: path for path in sorted(HERE.glob("programs/*.c"))}
C_FLAGS = ["-w", "-fwrapv", "-fsigned-char", "-ffp-contract=off", "-fno-math-errno"]
_DRIVER = """
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
/* Each call has a process of its own, and so has the globals afresh. */
static void show(int (*f)(int, int), int a, int b) {
  if (!fork()) printf("%d\\n", f(a, b)), fflush(stdout), _exit(0);
  wait(NULL);
}
int main(void) {
"""


def run(name, *args, given=b"", env=None, check=True):
    command = [tool(name), *map(str, args)]
    done = subprocess.run(command, input=given, capture_output=True, env=env, timeout=600)
    assert not (check and done.returncode), done.stderr.decode(errors="replace")[:3000]
    return done.stdout if check else done


def to_ir(source, level):
    """As any target with 32-bit pointers would have it, less the target's name."""
    flags = "--target=riscv32", f"-O{level}", *C_FLAGS, "-S", "-emit-llvm"
    text = run("clang-22", *flags, "-xc", "-", "-o-", given=source.encode()).decode()
    return re.sub(r'(?m)^target .*|"target-(cpu|features)"="[^"]*"', "", text)


def on_host(source, calls, folder):
    """The result of each (function, a, b)."""
    lines = "".join(f"  show({name}, {a}, {b});\n" for name, a, b in calls)
    text = f"{source}\n{_DRIVER}{lines}}}\n"
    run("clang-22", *C_FLAGS, "-xc", "-", "-lm", "-o", folder / "host", given=text.encode())
    done = subprocess.run([folder / "host"], capture_output=True, check=True, timeout=60)
    return list(map(int, done.stdout.split()))


def build(model, folder):
    """The path of the library."""
    for name, data in export(model, ["llvm-backend"]).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if not (folder / name).exists() or (folder / name).read_bytes() != data:
            (folder / name).write_bytes(data)
    tool("llvm-config-22")
    # The example is built as a user would build it, and the others try a second compiler.
    compiler = [f"-DCMAKE_CXX_COMPILER={tool('clang++-22')}"] * (model.name != "minigpu")
    run("cmake", "-S", folder, "-B", folder / "build", *compiler)
    run("cmake", "--build", folder / "build", "-j2")
    return folder / "build" / f"lib{model.name}.so"


class Toolchain:
    def __init__(self, model, library, cpu):
        self.model, self.library, self.cpu = model, library, cpu
        self.emulator = gpudsl.Emulator(model, cpu)
        self.assembler = gpudsl.Assembler(model, cpu)
        self.disassembler = gpudsl.Disassembler(model, cpu)
        self._cpu = [f"-mcpu={cpu}"] if cpu else []

    def llc(self, ir, level, kind="obj", check=True):
        target = f"-load={self.library}", f"-march={self.model.name}", *self._cpu
        flags = f"-O{level}", "-verify-machineinstrs", f"-filetype={kind}"
        return run("llc-22", *target, *flags, "-o=-", given=ir.encode(), check=check)

    def preloaded(self, name, *args, **more):
        return run(name, *args, env=os.environ | {"LD_PRELOAD": str(self.library)}, **more)

    def mc(self, text, *flags, check=True):
        target = f"-triple={self.model.name}", *self._cpu
        return self.preloaded(
            "llvm-mc-22", *target, *flags, "-o=-", given=text.encode(), check=check
        )
