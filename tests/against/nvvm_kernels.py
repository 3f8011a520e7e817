"""Many one-call kernels in one module, and the statements that a compiler makes of each."""

import re
import subprocess

import gpudsl
from gpudsl.importers.llvmir import CodeListing, IRFile, select_module
from gpudsl_nvptx.frame import FRAME

TRIPLE = 'target triple = "nvptx64-nvidia-cuda"\n'
_STATEMENT = re.compile(r"^\s+(?:@!?%\w+\s+)?([a-z][\w.:]*)\s*([^;]*);", re.M)
_LOADED = re.compile(r"(%\w+), \[\S*param_?(\d+)(?:\+0)?\]")


def module_of(kernels):
    """Each is a whole module whose one function is `@k`."""
    bodies = (ir.removeprefix(TRIPLE).replace("@k(", f"@k{n}(") for n, ir in enumerate(kernels))
    return TRIPLE + "".join(bodies)


def ours(model, cpu, features, module):
    selector = gpudsl.Selector(model, cpu, features)
    frame = FRAME(selector.cpu, selector.features)
    selected = select_module(selector, IRFile("kernels.ll", module.encode()), frame)
    return CodeListing(selector, frame, False).module(selected)


def llcs(llc, cpu, features, module):
    command = [llc, f"-mcpu={cpu}", f"-mattr={features}", "-O1"]
    return subprocess.run(command, input=module, text=True, capture_output=True, check=True).stdout


def statements(ptx):
    """For each kernel, its opcodes, each with its operands.

    A register that holds a parameter is named after it, and any other is `%`.
    """
    for body in ptx.split(".entry")[1:]:
        found = _STATEMENT.findall(body.partition("{")[2])
        loads = (_LOADED.fullmatch(rest) for opcode, rest in found if opcode.startswith("ld.param"))
        held = {load[1]: f"param{load[2]}" for load in loads if load}
        words = [(opcode, re.findall(r"[%\w.]+|[][{}|]", rest)) for opcode, rest in found]
        yield [
            (
                opcode,
                [held.get(word, "%" if re.fullmatch(r"%\w+\d", word) else word) for word in rest],
            )
            for opcode, rest in words
        ]


def alike(one, other):
    """Whether two lists of operands agree wherever both are known."""
    known = (pair for pair in zip(one, other, strict=False) if "%" not in pair)
    return len(one) == len(other) and all(a == b for a, b in known)


def complaints(ptxas, folder, cpu, ptx):
    """What ptxas says as it compiles a module; nothing if it succeeds."""
    source = folder / "module.ptx"
    source.write_text(ptx)
    command = [ptxas, f"-arch={cpu}", "-O0", source, "-o", folder / "module.cubin"]
    run = subprocess.run(command, text=True, capture_output=True)
    return run.stderr or f"exit status {run.returncode}" if run.returncode else ""
