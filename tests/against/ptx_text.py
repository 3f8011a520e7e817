"""A line of PTX for each way to use each instruction, and a module that holds such lines."""

import re
import subprocess
from typing import NamedTuple

from gpudsl.mc import Printer
from gpudsl.model.machine import MachineInstruction, Symbol, Virtual
from gpudsl.model.patterns import admits
from gpudsl.model.trees import Const, Emit, subtrees

REGISTERS = {
    "%p": "pred", "%rs": "b16", "%r": "b32", "%rd": "b64", "%h": "b16", "%hh": "b32",
    "%bf": "b16", "%f": "f32", "%fd": "f64",
}  # fmt: skip
VARIABLES = {0: "in_global", 1: "in_global", 3: "in_shared", 4: "in_const", 5: "in_local"}
NAMES = {"callee": "callee", "result": "retval0", "arguments": "argument", "prototype": "prototype"}
PARAMETER = 101

HEAD = """.version {version}
.target {target}
.address_size {pointer_bits}
.global .align 32 .b8 in_global[128];
.shared .align 32 .b8 in_shared[128];
.const .align 32 .b8 in_const[128];
.func (.param .align 16 .b8 result[64]) callee(.param .align 16 .b8 given[64]) {{ ret; }}
.func callee_void(.param .align 16 .b8 given[64]) {{ ret; }}"""

FRAME = [
    *(f".reg .{kind} {prefix}<300>;" for prefix, kind in REGISTERS.items()),
    ".local .align 32 .b8 in_local[128];",
    ".param .align 16 .b8 argument[64];",
    ".param .align 16 .b8 retval0[64];",
    "prototype: .callprototype (.param .align 16 .b8 _[64]) _(.param .align 16 .b8 _[64]);",
    "prototype_void: .callprototype _(.param .align 16 .b8 _[64]);",
    "again:",
]
CALL = "call (retval0), callee, (argument);"


class Use(NamedTuple):
    """An instruction with some keywords, and the sets of features of which it needs one."""

    instruction: str
    text: str
    needs: list


def _operand(model, instruction, operand, index, fixed):
    space = next((value for name, value in fixed.items() if name.endswith("space")), 0)
    if operand.kind == "register":
        prefix = model.class_named[operand.register_class].prefix
        return Virtual(f"{prefix}{index}", operand.type, operand.register_class)
    if operand.kind == "label":
        return Symbol("again")
    if operand.kind == "symbol" and operand.name in NAMES:
        void = "result" not in instruction.operands and operand.name in ("callee", "prototype")
        return Symbol(NAMES[operand.name] + "_void" * void)
    if operand.kind == "symbol" and space == PARAMETER:
        return Symbol("argument" if "MayStore" in instruction.flags else "in_param")
    if operand.kind == "symbol":
        return Symbol("in_shared" if operand.type == "i32" else VARIABLES[space])
    if operand.name in fixed:
        return Const(operand.type, fixed[operand.name])
    number = next(n for n in (32, 1, 0) if n < 1 << operand.bits and admits(operand, n))
    return Const(operand.type, number)


def _keywords(model, emit):
    instruction = model.instruction_named[emit.instruction]
    inputs = zip(model.operands_of(instruction)[instruction.num_defs :], emit.args, strict=True)
    return tuple(
        (operand.name, value.value)
        for operand, value in inputs
        if isinstance(value, Const) and (operand.keywords or operand.default is not None)
    )


def uses_of(model):
    """Each instruction with each choice of keywords that a pattern makes, or else its defaults."""
    found = {}
    for pattern in model.patterns:
        for emit in subtrees(*pattern.results):
            if isinstance(emit, Emit) and (keywords := _keywords(model, emit)):
                found.setdefault(emit.instruction, {}).setdefault(keywords, []).append(
                    pattern.requires
                )
    every = frozenset(feature.name for feature in model.features)
    newest, oldest = Printer(model, every), Printer(model, every - {"sm_70"})
    for instruction in model.instructions:
        operands = model.operands_of(instruction)
        printer = newest if model.variant_of(instruction, every) else oldest
        usual = {each.name: each.default for each in operands if each.default is not None}
        if "space" in usual:
            usual["space"] = 3  # the one space that has addresses of both widths
        unpatterned = {tuple(usual.items()): [instruction.requires]}
        for keywords, needs in found.get(instruction.name, unpatterned).items():
            values = [
                _operand(model, instruction, o, n, dict(keywords)) for n, o in enumerate(operands)
            ]
            text = printer.format(MachineInstruction(instruction.name, tuple(values)))
            yield Use(instruction.name, text, needs)


def refusals(ptxas, folder, texts, *, target, version, arch, pointer_bits=64):
    """What ptxas says against each of these lines that it refuses; under None, against the rest."""
    lines = HEAD.format(version=version, target=target, pointer_bits=pointer_bits).splitlines()
    placed = {}
    for start in range(0, len(texts), 100):
        lines += [f".entry kernel{start}(.param .align 32 .b8 in_param[128]) {{", *FRAME]
        for text in texts[start : start + 100]:
            lines += [CALL] * ("[retval0" in text)
            lines.append(f"{{ .reg .b128 %rq<16>; {text} }}" if "%rq" in text else text)
            placed[len(lines)] = text
            lines += [CALL] * ("[argument" in text)
        lines.append("}")
    source = folder / "module.ptx"
    source.write_text("\n".join(lines) + "\n")
    command = [ptxas, f"-arch={arch}", source, "-o", folder / "module.cubin"]
    run = subprocess.run(command, text=True, capture_output=True)
    said = re.findall(r"line (\d+); (?:error|fatal) *: (.*)", run.stderr)
    found = {placed.get(int(line)): message for line, message in said}
    return found or (
        {None: run.stderr or f"exit status {run.returncode}"} if run.returncode else {}
    )
