"""Seeded straight-line functions that hold no poison and no behaviour that LLVM leaves open."""

import random
import struct

INTEGERS = ["i1", "i8", "i16", "i32", "i64"]
ODD_INTEGERS = ["i7", "i24", "i33", "i65", "i128"]
FLOATS = {"half": "e", "float": "f", "double": "d"}
SUFFIXES = {"half": "f16", "float": "f32", "double": "f64"}
SLOT = 16
"""The bytes of each input and output."""

INT_PREDICATES = "eq ne ugt uge ult ule sgt sge slt sle"
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true"
OPERATIONS = {
    "binary": "add sub mul and or xor",
    "divide": "udiv sdiv urem srem",
    "shift": "shl lshr ashr sshl.sat ushl.sat",
    "int_call": "smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat",
    "bits": "abs ctlz cttz ctpop bitreverse bswap",
    "funnel": "fshl fshr",
    "overflow": "sadd uadd ssub usub smul umul",
    "three_way": "scmp ucmp",
    "icmp": INT_PREDICATES,
    "fcmp": FLOAT_PREDICATES,
    "select": "select",
    "float_binary": "fadd fsub fmul fdiv frem",
    "fneg": "fneg",
    "float_call": "fabs sqrt floor ceil trunc rint nearbyint round roundeven",
    "extreme": "minnum maxnum minimum maximum copysign",
    "fma": "fma",
    "exponent": "ldexp frexp is.fpclass",
    "resize": "trunc zext sext",
    "float_resize": "fptrunc fpext",
    "to_float": "sitofp uitofp",
    "to_int": "fptosi fptoui fptosi.sat fptoui.sat",
    "bitcast": "to_bits from_bits lanes",
    "pointer": "inttoptr",
}
ALL = [(family, name) for family, names in OPERATIONS.items() for name in names.split()]


def bits_of(kind):
    return struct.calcsize(FLOATS[kind]) * 8 if kind in FLOATS else int(kind[1:])


def sample(rng, kind):
    """A bit pattern, as often an edge as not."""
    bits = bits_of(kind)
    if kind in FLOATS:
        edges = [0.0, -0.0, 0.5, -1.5, 2.5, 1.0, 127.0, -128.0, 255.5, 32768.0, 0.49999997]
        edges += [float("inf"), -float("inf"), float("nan"), rng.uniform(-300, 300)]
        if bits > 16:
            edges += [2.0**31, -(2.0**63), 2.0**64, rng.uniform(-1e10, 1e10)]
        number = rng.choice([rng.choice(edges), rng.uniform(-9, 9)])
        usual = int.from_bytes(struct.pack(FLOATS[kind], number), "little")
        return rng.choice([usual, usual, usual, rng.getrandbits(bits), rng.getrandbits(9)])
    top = 1 << bits - 1
    edges = [0, 1, -1, top, top - 1, rng.randint(-70, 70), 1 << rng.randrange(bits)]
    return rng.choice([rng.choice(edges), rng.getrandbits(bits)]) % (top * 2)


class Program:
    """`void @name(ptr %in, ptr %out)`, which stores the result of every operation."""

    def __init__(self, seed, size=3):
        self.name, self.rng = f"f{seed}", random.Random(seed)
        self.lines, self.inputs, self.outputs, self.pool = [], [], [], {}
        # The first operation goes round them all; the rest are drawn.
        for family, name in [ALL[seed % len(ALL)], *self.rng.choices(ALL, k=size - 1)]:
            getattr(self, family)(name)
        body = "".join(f"  {line}\n" for line in self.lines)
        self.text = f"define void @{self.name}(ptr %in, ptr %out) {{\n{body}  ret void\n}}\n"

    def draw_inputs(self):
        return b"".join(sample(self.rng, kind).to_bytes(SLOT, "little") for kind in self.inputs)

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def call(self, result, name, overloads, *args):
        suffix = "".join(f".{SUFFIXES.get(kind, kind)}" for kind in overloads)
        return self.emit(f"call {result} @llvm.{name}{suffix}({', '.join(args)})")

    def keep(self, kind, value):
        self.pool.setdefault(kind, []).append(value)
        at = self.emit(f"getelementptr i8, ptr %out, i64 {len(self.outputs) * SLOT}")
        self.lines.append(f"store {kind} {value}, ptr {at}, align {SLOT}")
        self.outputs.append(kind)

    def value(self, kind):
        """An earlier result, a constant or a new input."""
        chance = self.rng.random()
        if chance < 0.4 and kind in self.pool:
            return self.rng.choice(self.pool[kind])
        if chance > 0.8:
            bits = sample(self.rng, kind)
            number = f"i{bits_of(kind)} {bits}"
            return f"bitcast ({number} to {kind})" if kind in FLOATS else str(bits)
        at = self.emit(f"getelementptr i8, ptr %in, i64 {len(self.inputs) * SLOT}")
        self.inputs.append(kind)
        return self.emit(f"load {kind}, ptr {at}, align {SLOT}")

    def number(self, kind):
        """A float that is no NaN, whose bits would be open."""
        value = self.value(kind)
        test = self.emit(f"fcmp ord {kind} {value}, 0.0")
        return self.emit(f"select i1 {test}, {kind} {value}, {kind} 3.0")

    def integer(self, least=1):
        kinds = INTEGERS * 3 + ["i32", "i64", *ODD_INTEGERS]
        return self.rng.choice([kind for kind in kinds if bits_of(kind) >= least])

    def real(self):
        return self.rng.choice(list(FLOATS))

    def binary(self, name, kind=None):
        kind = kind or self.integer()
        self.keep(kind, self.emit(f"{name} {kind} {self.value(kind)}, {self.value(kind)}"))

    def float_binary(self, name):
        self.binary(name, self.real())

    def divide(self, name):
        kind = self.integer(7)
        divisor = self.value(kind)
        unsafe = self.emit(f"icmp ult {kind} {self.emit(f'add {kind} {divisor}, 1')}, 2")
        divisor = self.emit(f"select i1 {unsafe}, {kind} 3, {kind} {divisor}")
        self.keep(kind, self.emit(f"{name} {kind} {self.value(kind)}, {divisor}"))
        constant = self.rng.choice([sample(self.rng, kind), 7, -7, 10, 14, -8])
        if (constant + 1) % (1 << bits_of(kind)) > 1:
            self.keep(kind, self.emit(f"{name} {kind} {self.value(kind)}, {constant}"))

    def shift(self, name):
        kind = self.integer(7)
        value, amount = self.value(kind), self.rng.randrange(bits_of(kind))
        if self.rng.random() < 0.6:
            mask = (1 << bits_of(kind).bit_length() - 1) - 1
            amount = self.emit(f"and {kind} {self.value(kind)}, {mask}")
        if "." in name:
            self.keep(kind, self.call(kind, name, [kind], f"{kind} {value}", f"{kind} {amount}"))
        else:
            self.keep(kind, self.emit(f"{name} {kind} {value}, {amount}"))

    def uniform(self, name, kind, count, *more):
        args = (f"{kind} {self.value(kind)}" for _ in range(count))
        self.keep(kind, self.call(kind, name, [kind], *args, *more))

    def int_call(self, name):
        self.uniform(name, self.integer(), 2)

    def bits(self, name):
        kind = self.rng.choice(["i16", "i32", "i48", "i64", "i128"]) if name == "bswap" else None
        flag = ["i1 false"] * (name in ("abs", "ctlz", "cttz"))
        self.uniform(name, kind or self.integer(), 1, *flag)

    def funnel(self, name):
        kind = self.integer()
        high = self.value(kind)
        args = high, self.rng.choice([high, self.value(kind)]), self.value(kind)
        self.keep(kind, self.call(kind, name, [kind], *(f"{kind} {arg}" for arg in args)))

    def pair(self, first, second, name, overloads, *args):
        both = f"{{{first}, {second}}}"
        found = self.call(both, name, overloads, *args)
        return [self.emit(f"extractvalue {both} {found}, {index}") for index in range(2)]

    def overflow(self, name):
        kind = self.integer()
        args = (f"{kind} {self.value(kind)}" for _ in range(2))
        value, flag = self.pair(kind, "i1", f"{name}.with.overflow", [kind], *args)
        self.keep(kind, value)
        self.keep("i1", flag)

    def three_way(self, name):
        kind, result = self.integer(), self.integer(7)
        args = (f"{kind} {self.value(kind)}" for _ in range(2))
        self.keep(result, self.call(result, name, [result, kind], *args))

    def icmp(self, name):
        kind = self.integer()
        self.keep("i1", self.emit(f"icmp {name} {kind} {self.value(kind)}, {self.value(kind)}"))

    def fcmp(self, name):
        kind = self.real()
        left = self.value(kind)
        right = self.rng.choice([left, self.value(kind), self.value(kind)])
        self.keep("i1", self.emit(f"fcmp {name} {kind} {left}, {right}"))

    def select(self, _):
        kind = self.rng.choice([self.integer(), self.real()])
        arms = ", ".join(f"{kind} {self.value(kind)}" for _ in range(2))
        self.keep(kind, self.emit(f"select i1 {self.value('i1')}, {arms}"))

    def fneg(self, _):
        kind = self.real()
        self.keep(kind, self.emit(f"fneg {kind} {self.value(kind)}"))

    def float_call(self, name):
        self.uniform(name, self.real(), 1)

    def fma(self, name):
        self.uniform(name, self.real(), 3)

    def extreme(self, name):
        kind = self.real()
        left = self.emit(f"fdiv {kind} {self.value(kind)}, {self.value(kind)}")  # a quiet NaN
        found = self.call(kind, name, [kind], f"{kind} {left}", f"{kind} {self.number(kind)}")
        # minnum and maxnum may give either zero.
        self.keep(kind, self.emit(f"fadd {kind} {found}, 0.0") if name[3:] == "num" else found)

    def exponent(self, name):
        kind = self.real()
        value = f"{kind} {self.value(kind)}"
        if name == "ldexp":
            by = self.emit(f"srem i32 {self.value('i32')}, {self.rng.choice([40, 300, 2500])}")
            self.keep(kind, self.call(kind, name, [kind, "i32"], value, f"i32 {by}"))
        elif name == "frexp":
            fraction, exponent = self.pair(kind, "i32", name, [kind, "i32"], value)
            finite = self.call("i1", "is.fpclass", [kind], value, "i32 504")
            self.keep(kind, fraction)
            self.keep("i32", self.emit(f"select i1 {finite}, i32 {exponent}, i32 0"))
        else:
            mask = self.rng.getrandbits(8) << 2 | self.rng.choice([0, 3])
            self.keep("i1", self.call("i1", name, [kind], value, f"i32 {mask}"))

    def cast(self, name, source, result):
        self.keep(result, self.emit(f"{name} {source} {self.value(source)} to {result}"))

    def resize(self, name, kinds=INTEGERS + ODD_INTEGERS):
        self.cast(name, *sorted(self.rng.sample(kinds, 2), key=bits_of, reverse="trunc" in name))

    def float_resize(self, name):
        self.resize(name, list(FLOATS))

    def to_float(self, name):
        self.cast(name, self.integer(), self.real())

    def to_int(self, name):
        source, result = self.real(), self.integer()
        value = f"{source} {self.value(source)}"
        if name.endswith(".sat"):
            self.keep(result, self.call(result, name, [result, source], value))
            return
        wide = value if source == "double" else f"double {self.emit(f'fpext {value} to double')}"
        limit = 2.0 ** (bits_of(result) - (name == "fptosi"))
        low, high = (struct.pack(">d", x).hex() for x in (-limit * (name == "fptosi"), limit))
        above, below = (
            self.emit(f"fcmp oge {wide}, 0x{low}"),
            self.emit(f"fcmp olt {wide}, 0x{high}"),
        )
        fits = self.emit(f"and i1 {above}, {below}")
        safe = self.emit(f"select i1 {fits}, {value}, {source} 0.0")
        self.keep(result, self.emit(f"{name} {source} {safe} to {result}"))

    def bitcast(self, name):
        kind = self.real()
        whole = f"i{bits_of(kind)}"
        if name == "to_bits":
            self.keep(whole, self.emit(f"bitcast {kind} {self.number(kind)} to {whole}"))
        elif name == "from_bits":
            self.cast("bitcast", whole, kind)
        else:
            lane = self.rng.choice([1, 4, 8, 16])
            vector = f"<{bits_of(kind) // lane} x i{lane}>"
            a, b = (self.emit(f"bitcast {whole} {self.value(whole)} to {vector}") for _ in "ab")
            total = self.emit(f"{self.rng.choice(['add', 'mul'])} {vector} {a}, {b}")
            self.keep(whole, self.emit(f"bitcast {vector} {total} to {whole}"))

    def pointer(self, _):
        source, index, result = self.integer(), self.rng.choice(INTEGERS), self.integer()
        base = self.emit(f"inttoptr {source} {self.value(source)} to ptr")
        steps = f"{index} {self.value(index)}, i32 1, i16 {self.value('i16')}"
        moved = self.emit(f"getelementptr {{i8, [3 x i32]}}, ptr {base}, {steps}")
        self.keep(result, self.emit(f"ptrtoint ptr {moved} to {result}"))


def outputs_of(program, data):
    """Each output's bits, with every NaN alike."""
    found = []
    for index, kind in enumerate(program.outputs):
        raw = data[index * SLOT : (index + 1) * SLOT]
        if kind in FLOATS and (x := struct.unpack_from(FLOATS[kind], raw)[0]) != x:
            found.append("nan")
        else:
            found.append(hex(int.from_bytes(raw, "little") % (1 << bits_of(kind))))
    return found
