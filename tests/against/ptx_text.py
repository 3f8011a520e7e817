"""A line of PTX for each way to use each instruction, and a module that holds such lines."""

import re
import subprocess
from collections import defaultdict
from typing import NamedTuple

from gpudsl.mc import Printer
from gpudsl.model.expr import evaluate
from gpudsl.model.machine import MachineInstruction, Symbol, Virtual
from gpudsl.model.patterns import admits
from gpudsl.model.registers import unmet
from gpudsl.model.trees import Const, Emit, subtrees

REGISTERS = {
    "%p": "pred", "%rs": "b16", "%r": "b32", "%rd": "b64", "%h": "b16", "%hh": "b32",
    "%bf": "b16", "%f": "f32", "%fd": "f64", "%bb": "b32", "%rb": "b8",
}  # fmt: skip
VARIABLES = {0: "in_global", 1: "in_global", 3: "in_shared", 4: "in_const", 5: "in_local"}
NAMES = {"callee": "callee", "result": "retval0", "arguments": "argument", "prototype": "prototype"}
NAMES["targets"] = "targets"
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
    chosen: dict
    """The values of its keywords and other small immediates."""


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
        return Const(operand.type, fixed[operand.name] % (1 << 32))
    number = next(n for n in (32, 1, 0, 128) if n < 1 << operand.bits and admits(operand, n))
    return Const(operand.type, number)


def _keywords(model, emit):
    instruction = model.instruction_named[emit.instruction]
    inputs = zip(model.operands_of(instruction)[instruction.num_defs :], emit.args, strict=True)
    return tuple(
        (operand.name, value.value)
        for operand, value in inputs
        if isinstance(value, Const) and (operand.keywords or operand.default is not None)
    )


def _choices(instruction, operands, fixed):
    """The open keywords and small immediates at their first values, then each at its others."""
    # A vector's keywords must agree with its registers, and an atomic's patterns choose its own.
    if {"volatile", "how_scope"} & {*instruction.operands}:
        return [fixed]
    ranges = {
        each.name: [n for n in range(each.low, each.high + 1) if admits(each, n)]
        for each in operands
        if each.low is not None and (each.keywords or each.high - each.low < 16)
    }
    unset = {name: numbers for name, numbers in ranges.items() if name not in fixed}
    first = {name: numbers[0] for name, numbers in unset.items()} | fixed
    if 3 in unset.get("address_space", ()):
        first["address_space"] = 3
    others = ({name: n} for name, numbers in unset.items() for n in numbers if n != first[name])
    return [first, *(first | other for other in others)]


def has(model, use, features):
    """Whether we say that a processor has it."""
    variant = model.variant_of(model.instruction_named[use.instruction], features)
    if not variant or all(unmet(needs, features) for needs in use.needs):
        return False
    fields = defaultdict(int, use.chosen)
    return all(evaluate(rule.condition, fields) for rule in model.forms[variant.form].rules)


def uses_of(model):
    """Each instruction with each choice of keywords that a pattern makes, or that it offers."""
    found = {}
    for pattern in model.patterns:
        for emit in subtrees(*pattern.results):
            if isinstance(emit, Emit) and (keywords := _keywords(model, emit)):
                found.setdefault(emit.instruction, {}).setdefault(keywords, []).append(
                    pattern.requires
                )
    every = frozenset(feature.name for feature in model.features)
    newest, oldest = Printer(model, every), Printer(model, every - {"sm_70", "sm_90"})
    for instruction in model.instructions:
        operands = model.operands_of(instruction)
        printer = newest if model.variant_of(instruction, every) else oldest
        usual = {each.name: each.default for each in operands if each.default is not None}
        # Shared memory is the one space that has addresses of both widths.
        usual = usual | {"space": 3} if "volatile" in usual else {}
        unpatterned = {tuple(usual.items()): [instruction.requires]}
        for keywords, needs in found.get(instruction.name, unpatterned).items():
            for chosen in _choices(instruction, operands, dict(keywords)):
                transposed = chosen.get("transpose_a") or chosen.get("transpose_b")
                if transposed and "_s32" in instruction.name:  # integers have no place to say so
                    continue
                values = (
                    _operand(model, instruction, o, n, chosen) for n, o in enumerate(operands)
                )
                text = printer.format(MachineInstruction(instruction.name, tuple(values)))
                yield Use(instruction.name, text, needs, chosen)


def refusals(ptxas, folder, texts, *, target, version, arch, pointer_bits=64, alone=None):
    """What ptxas says against each of these lines that it refuses; under None, against the rest.

    A line that matches `alone` gets a kernel to itself.
    """
    lines = HEAD.format(version=version, target=target, pointer_bits=pointer_bits).splitlines()
    placed = {}
    single = [[text] for text in texts if alone and re.match(alone, text)]
    others = [text for text in texts if not alone or not re.match(alone, text)]
    kernels = [*(others[start : start + 100] for start in range(0, len(others), 100)), *single]
    for start, kernel in enumerate(kernels):
        lines += [f".entry kernel{start}(.param .align 32 .b8 in_param[128]) {{", *FRAME]
        for text in kernel:
            lines += [CALL] * ("[retval0" in text)
            if text.startswith("brx"):
                lines.append("targets: .branchtargets again;")
                placed[len(lines)] = text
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
    # It reads no further than a line that it cannot parse.
    stops = [placed.get(int(line)) for line in re.findall(r"line (\d+); fatal", run.stderr)]
    if stops and stops[0] and (rest := texts[texts.index(stops[0]) + 1 :]):
        how = {"target": target, "version": version, "arch": arch, "pointer_bits": pointer_bits}
        found |= refusals(ptxas, folder, rest, **how)
    return found or (
        {None: run.stderr or f"exit status {run.returncode}"} if run.returncode else {}
    )
