"""Seeded functions of LLVM IR whose every result is defined, whichever back end compiles them.

A function reads words that differ by lane and words that its group shares, and stores each value
that it computes. What IR leaves open is kept out: a divisor is never 0, a shift is within the
width, and a NaN is replaced before its bits are seen.
"""

import itertools
import random

import numpy as np

WORDS = 8
INTEGERS = ["i8", "i16", "i32", "i32", "i64", "i24", "<2 x i16>", "<4 x i8>", "<2 x i32>"]
FLOATS = ["half", "float", "float", "double", "bfloat", "<2 x half>", "<2 x float>"]
SIZES = {"half": 16, "bfloat": 16, "float": 32, "double": 64}

OF_INTEGERS = ["add", "sub", "mul", "and", "or", "xor"]
INTEGER_CALLS = {
    1: ["ctpop", "bitreverse", "ctlz", "cttz", "abs"],
    2: ["smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"],
    3: ["fshl", "fshr"],
}
OF_FLOATS = ["fadd", "fsub", "fmul", "fdiv"]
FLOAT_CALLS = {
    1: ["fabs", "floor", "ceil", "trunc", "roundeven", "round", "sqrt"],
    2: ["minimum", "maximum", "minimumnum", "maximumnum"],
    3: ["fma"],
}
INTEGER_TESTS = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
FLOAT_TESTS = ["ord", "uno", *(a + b for a in "ou" for b in ("eq", "ne", "lt", "le", "gt", "ge"))]


def element(vt):
    return vt.strip("<>").split()[-1]


def lanes(vt):
    return int(vt[1]) if vt[0] == "<" else 1


def bits(vt):
    return SIZES.get(element(vt)) or int(element(vt)[1:])


def like(vt, other):
    return vt.replace(element(vt), other)


def splat(vt, value):
    return f"splat ({element(vt)} {value})" if lanes(vt) > 1 else str(value)


class Function:
    def __init__(self, seed, length):
        self.random, self.lines, self.stored = random.Random(seed), [], []
        self.names, self.pool, self.block = (f"%v{n}" for n in itertools.count()), {}, "%entry"
        kinds = [self.integer] * 4 + [self.floating] * 4 + [self.converted] * 2
        kinds += [self.chosen, self.chosen, self.branched, self.looped, self.indexed]
        for _ in range(length):
            self.shared_only = self.random.random() < 0.3
            self.store(*self.random.choice(kinds)())

    def emit(self, text):
        self.lines.append(f"{(name := next(self.names))} = {text}")
        return name

    def call(self, vt, name, *arguments):
        return self.emit(f"call {vt} @llvm.{name}({', '.join(arguments)})")

    def value(self, vt):
        """An earlier result, a constant, or an input."""
        known, chance = self.pool.get((vt, self.shared_only)), self.random.random()
        if known and chance < 0.4:
            return self.random.choice(known[-4:])
        if chance > 0.88:
            numbers = [0.5, -2.0, 1.0, 3.0, 0.0] if vt in FLOATS else [0, 1, -1, 7, 64, -17, 100]
            return splat(vt, self.random.choice(numbers))
        source = "%shared" if self.shared_only or chance < 0.5 else "%own"
        size = max(bits(vt), 8) // 8
        offset = self.random.randrange(WORDS) * 8 + (8 - size * lanes(vt) if vt in FLOATS else 0)
        at = self.emit(f"getelementptr i8, ptr addrspace(1) {source}, i32 {offset}")
        return self.emit(f"load {vt}, ptr addrspace(1) {at}")

    def bits_of(self, vt, x):
        if vt in FLOATS:
            is_nan = self.emit(f"fcmp uno {vt} {x}, {x}")
            x = self.emit(f"select {like(vt, 'i1')} {is_nan}, {vt} {splat(vt, 0.75)}, {vt} {x}")
        return self.emit(f"bitcast {vt} {x} to i{bits(vt) * lanes(vt)}")

    def store(self, vt, x):
        self.pool.setdefault((vt, self.shared_only), []).append(x)
        definition = next((line for line in reversed(self.lines) if line.startswith(f"{x} ")), x)
        word = self.bits_of(vt, x)
        at = self.emit(f"getelementptr i64, ptr addrspace(1) %out, i32 {len(self.stored)}")
        self.lines.append(f"store i{bits(vt) * lanes(vt)} {word}, ptr addrspace(1) {at}")
        self.stored.append(definition)

    def integer(self, vt=None):
        vt, chance = vt or self.random.choice(INTEGERS), self.random.random()
        a, b = self.value(vt), self.value(vt)
        if chance < 0.35:
            return vt, self.emit(f"{self.random.choice(OF_INTEGERS)} {vt} {a}, {b}")
        if chance < 0.5:
            count = self.emit(f"urem {vt} {b}, {splat(vt, bits(vt))}")
            return vt, self.emit(f"{self.random.choice(['shl', 'lshr', 'ashr'])} {vt} {a}, {count}")
        # llc divides 24 bits as floats, which is one too much for 0xfffffe / 3.
        if chance < 0.6 and vt != "i24":
            nearly = self.emit(f"add {vt} {b}, {splat(vt, 1)}")
            is_safe = self.emit(f"icmp ugt {vt} {nearly}, {splat(vt, 1)}")
            by = self.emit(f"select {like(vt, 'i1')} {is_safe}, {vt} {b}, {vt} {splat(vt, 3)}")
            name = self.random.choice(["sdiv", "udiv", "srem", "urem"])
            return vt, self.emit(f"{name} {vt} {a}, {by}")
        count = self.random.choice([1, 2, 2, 3])
        name = self.random.choice(INTEGER_CALLS[count])
        given = [f"{vt} {x}" for x in (a, b, self.value(vt))[:count]]
        return vt, self.call(vt, name, *given, *["i1 false"] * (name in ("ctlz", "cttz", "abs")))

    def floating(self):
        vt, chance = self.random.choice(FLOATS), self.random.random()
        a, b, c = (self.value(vt) for _ in range(3))
        if self.random.random() < 0.2:
            a = self.emit(f"fneg {vt} {a}")
        if chance < 0.45:
            return vt, self.emit(f"{self.random.choice(OF_FLOATS)} {vt} {a}, {b}")
        if chance < 0.5 and vt in ("float", "double"):
            power = self.emit(f"srem i32 {self.value('i32')}, 300")
            return vt, self.call(vt, "ldexp", f"{vt} {a}", f"i32 {power}")
        # Back ends widen a multiply-add of bfloat, and so round it twice.
        count = self.random.choice([1, 1, 2] if vt == "bfloat" else [1, 1, 2, 3])
        given = [f"{vt} {x}" for x in (a, b, c)[:count]]
        return vt, self.call(vt, self.random.choice(FLOAT_CALLS[count]), *given)

    def converted(self):
        scalars = [vt for vt in INTEGERS + FLOATS if lanes(vt) == 1]
        source, vt = self.random.choice(scalars), self.random.choice(scalars)
        x, sign = self.value(source), self.random.choice("su")
        if vt in FLOATS and source in FLOATS:
            if bits(vt) == bits(source) or (vt, source) == ("bfloat", "double"):
                return self.floating()
            name = "fpext" if bits(vt) > bits(source) else "fptrunc"
        elif vt in FLOATS:
            if vt == "bfloat" and bits(source) > 16:
                return self.floating()
            name = f"{sign}itofp"
        elif source in FLOATS:
            return vt, self.call(vt, f"fpto{sign}i.sat", f"{source} {x}")
        elif bits(vt) == bits(source):
            return self.integer()
        else:
            name = "trunc" if bits(vt) < bits(source) else "sext" if sign == "s" else "zext"
        return vt, self.emit(f"{name} {source} {x} to {vt}")

    def condition(self):
        vt = self.random.choice([each for each in INTEGERS + FLOATS if lanes(each) == 1])
        name, tests = ("fcmp", FLOAT_TESTS) if vt in FLOATS else ("icmp", INTEGER_TESTS)
        a, b = self.value(vt), self.value(vt)
        return self.emit(f"{name} {self.random.choice(tests)} {vt} {a}, {b}")

    def chosen(self):
        vt = self.random.choice(INTEGERS + FLOATS)
        yes, no = self.value(vt), self.value(vt)
        return vt, self.emit(f"select i1 {self.condition()}, {vt} {yes}, {vt} {no}")

    def enter(self, block):
        self.lines.append(f"{block[1:]}:")
        self.block = block

    def branched(self):
        vt, ways = self.random.choice(INTEGERS), []
        yes, no, after = (next(self.names) for _ in range(3))
        self.lines.append(f"br i1 {self.condition()}, label {yes}, label {no}")
        for block in (yes, no):
            self.enter(block)
            ways.append(f"[{self.integer(vt)[1]}, {block}]")
            self.lines.append(f"br label {after}")
        self.enter(after)
        return vt, self.emit(f"phi {vt} {', '.join(ways)}")

    def looped(self):
        vt = self.random.choice(INTEGERS)
        first, times, before = (
            self.value(vt),
            self.emit(f"and i32 {self.value('i32')}, 7"),
            self.block,
        )
        loop, after, total, count = (next(self.names) for _ in range(4))
        self.lines.append(f"br label {loop}")
        self.enter(loop)
        old = self.emit(f"phi {vt} [{first}, {before}], [{total}, {loop}]")
        done = self.emit(f"phi i32 [0, {before}], [{count}, {loop}]")
        mixed = self.emit(f"mul {vt} {old}, {splat(vt, 5)}")
        self.lines.append(f"{total} = xor {vt} {mixed}, {self.integer(vt)[1]}")
        self.lines.append(f"{count} = add i32 {done}, 1")
        again = self.emit(f"icmp ult i32 {done}, {times}")
        self.lines.append(f"br i1 {again}, label {loop}, label {after}")
        self.enter(after)
        return vt, total

    def indexed(self):
        """An element that a value chooses, which takes a relative move or private memory."""
        vt, vector = self.random.choice(["i32", "i16", "i64"]), "zeroinitializer"
        for _ in range(3):
            at = self.emit(f"and i32 {self.value('i32')}, 15")
            vector = self.emit(
                f"insertelement <16 x {vt}> {vector}, {vt} {self.value(vt)}, i32 {at}"
            )
        flip = self.emit(f"and i32 {self.value('i32')}, 1")
        other = self.emit(f"xor i32 {at}, {flip}")
        return vt, self.emit(f"extractelement <16 x {vt}> {vector}, i32 {other}")

    def text(self, name, for_gpu):
        """A kernel, or a function that also takes the group's number and the lane's."""
        pointers = ", ".join(f"ptr addrspace(1) noalias %{each}" for each in ("a", "b", "c"))
        head = [f"define void @{name}({pointers}, i32 %group, i32 %lane) {{", "entry:"]
        if for_gpu:
            head = [f"define amdgpu_kernel void @{name}({pointers}) {{", "entry:"]
            head += ["%group = call i32 @llvm.amdgcn.workgroup.id.x()"]
            head += ["%lane = call i32 @llvm.amdgcn.workitem.id.x()"]
        head += ["%first = mul i32 %group, 64", "%item = add i32 %first, %lane"]
        head += [f"%own = getelementptr [{WORDS} x i64], ptr addrspace(1) %a, i32 %item"]
        head += [f"%shared = getelementptr [{WORDS} x i64], ptr addrspace(1) %b, i32 %group"]
        head += [f"%out = getelementptr [{len(self.stored)} x i64], ptr addrspace(1) %c, i32 %item"]
        text = "\n".join([*head, *self.lines, "ret void", "}\n"])
        return text if for_gpu else text.replace(" addrspace(1)", "")


def inputs(seed, rows):
    """Words whose top 16, 32 or 64 bits are often a float at an edge, or that are small."""
    rng = np.random.default_rng(seed)
    words = rng.integers(0, 2**64, (rows, WORDS), np.uint64)
    for size, kind in ((16, np.float16), (32, np.float32), (64, np.float64)):
        about = np.finfo(kind)
        edges = [0, 1, 0.5, 1.5, 2.5, np.inf, np.nan, about.max, about.tiny, about.tiny / 4]
        edges += [about.smallest_subnormal, *(rng.normal(size=8) * 50)]
        signs = rng.choice([-1, 1], words.shape).astype(kind)
        tops = (rng.choice(np.array(edges, kind), words.shape) * signs).view(f"u{size // 8}")
        low = words & np.uint64((1 << 64 - size) - 1)
        special = tops.astype(np.uint64) << np.uint64(64 - size) | low
        words = np.where(rng.random(words.shape) < 0.25, special, words)
    small = rng.integers(-3, 40, words.shape).view(np.uint64)
    return np.where(rng.random(words.shape) < 0.12, small, words)
