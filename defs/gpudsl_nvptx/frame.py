"""PTX's frame: its ABI, the module header, and the declarations of variables and functions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from graphlib import TopologicalSorter

from gpudsl.frame import (
    ArgumentUse,
    CallSite,
    Frame,
    Function,
    GlobalVariable,
    Linkage,
    PassedValue,
    Storage,
)

from .classes.addresses import Space
from .classes.atomic import Scope

GLOBAL, SHARED, CONSTANT = Space.GLOBAL.number, Space.SHARED.number, Space.CONST.number
LOCAL, PARAMETER = Space.LOCAL.number, Space.PARAM.number
SPACES = {space.number: space.spelling for space in (Space.GLOBAL, Space.SHARED, Space.CONST)}
LINKAGES: dict[Linkage, str] = {
    "private": "",
    "public": ".visible ",
    "weak": ".weak ",
    "external": ".extern ",
}
REGISTER_TYPES = {
    "i1": ".pred", "i16": ".b16", "f16": ".b16", "bf16": ".b16", "i32": ".b32", "f32": ".b32",
    "i64": ".b64", "f64": ".b64", "i128": ".b128", "v1i8": ".b8",
}  # fmt: skip
LAUNCH_BOUNDS = {
    "nvvm.maxntid": ".maxntid",
    "nvvm.reqntid": ".reqntid",
    "nvvm.minctasm": ".minnctapersm",
    "nvvm.maxnreg": ".maxnreg",
}
CLUSTER_BOUNDS = {
    "nvvm.cluster_dim": ".reqnctapercluster",
    "nvvm.maxclusterrank": ".maxclusterrank",
}
HANDLES = {"texture": ".texref", "surface": ".surfref"}
"""The annotations that make a variable a reference to something else."""
GRID_CONSTANT = "nvvm.grid_constant"
HONOURED = {*LAUNCH_BOUNDS, *CLUSTER_BOUNDS, "nvvm.blocksareclusters", GRID_CONSTANT}
NOT_HONOURED = ("sampler", "rdoimage", "wroimage", "rdwrimage", "align", "!callalign")
SYSTEM_CALLS = {"vprintf", "malloc", "free", "__assertfail"}
WIDEST_ALIGNMENT = 128
"""Of a parameter."""
RESERVED = ("WARP_SZ", "A7", "function_name", "inlined_at")
"""ptxas refuses these as names."""


def declaration(storage: Storage, space: str = ".param") -> str:
    if storage.scalar and storage.size in (4, 8):
        return f"{space} .b{storage.size * 8} {storage.name}"
    return f"{space} .align {storage.align} .b8 {storage.name}[{storage.size}]"


def signature(name: str, parameters: Sequence[Storage], result: Storage | None) -> str:
    listed = ",".join(f"\n\t{declaration(parameter)}" for parameter in parameters)
    return f"{f'({declaration(result)}) ' if result else ''}{name}({listed})"


def heading(function: Function) -> str:
    kind = ".entry" if function.kernel else ".func"
    text = signature(function.name, function.parameters, function.result)
    return f"{LINKAGES[function.linkage]}{kind} {text}"


def launch_bounds(kernel: Function, clusters: bool) -> Iterator[str]:
    if clusters and "nvvm.blocksareclusters" in kernel.attributes:
        yield ".blocksareclusters"
    elif clusters and "nvvm.cluster_dim" in kernel.attributes:
        yield ".explicitcluster"
    for attribute, directive in (LAUNCH_BOUNDS | (CLUSTER_BOUNDS if clusters else {})).items():
        bounds = kernel.attributes.get(attribute, "")
        # A size of 0 is left to the launch.
        if re.fullmatch(r"[1-9]\d*(,\d+)*", bounds):
            yield f"{directive} {bounds}"


def definition(function: Function, clusters: bool) -> Iterator[str]:
    yield heading(function)
    if function.kernel:
        yield from launch_bounds(function, clusters)
    yield "{"
    counts: dict[str, tuple[str, int]] = {}
    for register in function.registers:
        prefix = register.name.rstrip("0123456789")
        highest = max(int(register.name[len(prefix) :]), counts.get(prefix, ("", 0))[1])
        counts[prefix] = REGISTER_TYPES.get(register.type, ".b32"), highest
    for prefix, (kind, highest) in sorted(counts.items()):
        yield f"\t.reg {kind} {prefix}<{highest + 1}>;"
    for storage in function.stack:
        yield f"\t{declaration(storage, '.local')};"
    for call in function.calls:
        for storage in (*call.arguments, *([call.result] if call.result else [])):
            yield f"\t{declaration(storage)};"
        if call.callee is None:
            yield f"{call.name}: .callprototype {signature('_', call.arguments, call.result)};"
    yield ""
    yield from function.body
    yield "}"


def variable_declaration(variable: GlobalVariable) -> str:
    name, data = variable.name, variable.data
    if variable.space not in SPACES:
        raise ValueError(f"PTX has no variables in address space {variable.space}: `{name}`")
    if data is not None and variable.space == SHARED:
        raise ValueError(f"a shared variable cannot have an initial value: `{name}`")
    head = f"{LINKAGES[variable.linkage]}{SPACES[variable.space]}"
    annotated = {key for key, value in variable.annotations.items() if value != "0"}
    if variable.space != GLOBAL and annotated & {"managed", *HANDLES}:
        raise ValueError(f"`{name}` is {min(annotated)}, and so must be in global memory")
    for annotation in sorted(annotated & set(HANDLES)):
        return f"{head} {HANDLES[annotation]} {name};"
    head += f"{' .attribute(.managed)' * ('managed' in annotated)} .align {variable.align}"
    if not data:
        unknown = variable.linkage == "external" and not variable.size
        return f"{head} .b8 {name}[{'' if unknown else max(variable.size, 1)}];"
    unit = variable.pointers[0].size if variable.pointers else 1
    if any(pointer.offset % unit or pointer.size != unit for pointer in variable.pointers):
        raise ValueError(f"the addresses in `{name}` must be aligned, and of one size")
    items = [str(int.from_bytes(data[n : n + unit], "little")) for n in range(0, len(data), unit)]
    for pointer in variable.pointers:
        symbol = f"generic({pointer.symbol})" if pointer.generic else pointer.symbol
        items[pointer.offset // unit] = f"{symbol}+{pointer.addend}" if pointer.addend else symbol
    value = "" if variable.linkage == "external" else f" = {{{', '.join(items)}}}"
    return f"{head} .u{unit * 8} {name}[{len(items)}]{value};"


def breaking_cycles(needs: Mapping[str, Sequence[str]], roots: Sequence[str]) -> set[str]:
    """The names that a search from the roots comes back to. Every cycle has one of them."""
    started, finished, found = set[str](), set[str](), set[str]()
    pending = [(name, False) for name in reversed(roots)]
    while pending:
        name, leaving = pending.pop()
        if leaving:
            finished.add(name)
        elif name not in started:
            started.add(name)
            pending += [(name, True), *((other, False) for other in needs[name])]
        elif name not in finished:
            found.add(name)
    return found


def in_order_of_use(variables: Sequence[GlobalVariable]) -> Iterator[GlobalVariable]:
    """PTX wants a variable declared before an initial value takes its address, even its own.

    So one variable of each cycle is first declared `.extern`. ptxas does not let a private variable
    define such a name, so that one becomes public.
    """
    named = {variable.name: variable for variable in variables}
    private = {variable.name for variable in variables if variable.linkage == "private"}
    needs = {v.name: [p.symbol for p in v.pointers if p.symbol in named] for v in variables}
    ahead = breaking_cycles(needs, sorted(named, key=lambda name: name in private))
    yield from (replace(named[name], linkage="external") for name in sorted(ahead))
    rest = {name: [other for other in used if other not in ahead] for name, used in needs.items()}
    for name in TopologicalSorter(rest).static_order():
        exposed = name in ahead and name in private
        yield replace(named[name], linkage="public") if exposed else named[name]


class PtxFrame(Frame):
    data_layout = "e-p6:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64"
    global_space, stack_space, parameter_space = GLOBAL, LOCAL, PARAMETER
    kernel_convention = "ptx_kernel"
    narrowest_argument = 32
    ordered_accesses = True
    annotations = "nvvm.annotations"
    asm_constraints = {
        "b": "i1", "c": "i16", "h": "i16", "r": "i32", "l": "i64", "N": "i64", "q": "i128",
        "f": "f32", "d": "f64",
    }  # fmt: skip
    scopes = {
        "singlethread": Scope.CTA.number,
        "block": Scope.CTA.number,
        "cluster": Scope.CLUSTER.number,
        "device": Scope.GPU.number,
    }

    def symbol(self, name: str) -> str:
        if name in RESERVED:
            return f"{name}$"
        # `$` goes too, so that no two names become one and none looks private.
        return re.sub(r"^\d|^_$|\W", lambda found: f"_${ord(found[0]):x}_", name, flags=re.ASCII)

    def private(self, name: str) -> str:
        return f"${name}"

    def check_attribute(self, name: str, value: str) -> None:
        if name in NOT_HONOURED or (name.startswith("nvvm.") and name not in HONOURED):
            raise ValueError(f"`{name}` is not supported")
        if name in (*LAUNCH_BOUNDS, *CLUSTER_BOUNDS) and not re.fullmatch(r"\d+(,\d+){0,2}", value):
            raise ValueError(f"`{name}` must be up to three numbers with commas, not `{value}`")
        if name == "nvvm.blocksareclusters" and not {"sm_90", "ptx90"} <= self.features:
            raise ValueError(f"`{name}` needs sm_90 and the feature ptx90")
        if name == "denormal-fp-math-f32" and "positive-zero" in value:
            raise ValueError(
                f"PTX keeps the sign of what it flushes, so `{name}` cannot be {value}"
            )

    def asm_register(self, letter: str) -> str | None:
        if letter == "q" and not {"sm_70", "ptx83"} <= self.features:
            raise ValueError("the constraint `q` needs sm_70 and the feature ptx83")
        return super().asm_register(letter)

    def passed_type(self, type_name: str, kernel: bool) -> str:
        bits = int(type_name[1:]) if type_name[0] == "i" else 0
        return "i64" if 32 < bits < 64 and not kernel else super().passed_type(type_name, kernel)

    def storage(self, name: str, value: PassedValue) -> Storage:
        align = max(min(value.align, WIDEST_ALIGNMENT), value.stated_align)
        if value.stack_align and (value.kernel or not value.by_value):
            align = value.stack_align
        if align > WIDEST_ALIGNMENT:
            raise ValueError(f"PTX aligns a parameter to at most {WIDEST_ALIGNMENT}, not {align}")
        return Storage(name, max(value.size, 1), align, value.scalar)

    def uses_in_place(self, value: PassedValue, use: ArgumentUse) -> bool:
        """Only a kernel's parameters have addresses, and only a constant one may give it away."""
        if value.kernel:
            return use != "escapes" or GRID_CONSTANT in value.attributes
        return use == "read"

    def scope_of(self, scope: int, space: int, function: Function) -> int:
        """Shared memory is a block's own, unless another in its cluster maps it."""
        if space != SHARED or scope == Scope.CTA.number:
            return scope
        mapped = "sm_90" in self.features and (self._may_map or not function.kernel)
        return (Scope.CLUSTER if mapped else Scope.CTA).number

    @property
    def _may_map(self) -> bool:
        """Whether the module names clusters, or calls code that it does not have."""
        outline = self.outline
        texts = (*outline.declared, *outline.assembly, *outline.inline_assembly)
        foreign = {name for name in outline.declared if not name.startswith("llvm.")}
        return bool(foreign - SYSTEM_CALLS) or any("cluster" in t or "mapa" in t for t in texts)

    def _version(self, functions: Sequence[Function]) -> int:
        """Assembly was written for the version that the IR names."""
        names = set(self.features)
        if self.outline.assembly or self.outline.inline_assembly:
            stated = (function.attributes.get("target-features", "") for function in functions)
            names.update(name[1:] for text in stated for name in text.split(",") if name[:1] == "+")
        return max(int(name[3:]) for name in names if re.fullmatch(r"ptx\d\d", name))

    def call(self, call: CallSite) -> tuple[str, Sequence[str | None]]:
        arguments = ", ".join(argument.name for argument in call.arguments)
        result = [call.result.name] if call.result else []
        if call.callee is None:
            node = "call_indirect" if result else "call_indirect_void"
            return node, [*result, None, arguments, call.name]
        return "call" if result else "call_void", [*result, call.callee, arguments]

    def module(
        self, variables: Sequence[GlobalVariable], functions: Sequence[Function], pointer_bits: int
    ) -> str:
        version = self._version(functions)
        lines = [
            f".version {version // 10}.{version % 10}",
            f".target {self.cpu}",
            f".address_size {pointer_bits}",
            "",
            *self.outline.assembly,
        ]
        named = {pointer.symbol for variable in variables for pointer in variable.pointers}
        moves = (line for function in functions for line in function.body if "mov." in line)
        named.update(word for line in moves for word in re.findall(r"[\w$]+", line))
        ahead = (f for f in functions if f.name in named or not (f.kernel and f.body))
        lines += (f"{heading(function)};" for function in ahead)
        lines += map(variable_declaration, in_order_of_use(variables))
        for function in functions:
            if function.linkage != "external":
                lines += ["", *definition(function, "sm_90" in self.features)]
        return "\n".join(lines) + "\n"


FRAME = PtxFrame
