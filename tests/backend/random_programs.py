"""Seeded C programs with no undefined behaviour, given `-fwrapv`. Each is `int NAME(int, int)`."""

import random

PRELUDE = """
typedef unsigned long long u64;
#define APART static __attribute__((noinline))
#define BITS(x) ((x) != (x) ? 1u : __builtin_bit_cast(unsigned, x))
#define WHOLE(x) ((x) > -2e9f && (x) < 2e9f ? (int)(x) : 7)
"""
INTEGERS = [
    "int", "int", "unsigned", "unsigned", "signed char", "unsigned char", "short",
    "unsigned short", "long long", "u64",
]  # fmt: skip
EDGES = [0, 1, -1, 2, 7, 31, 255, 256, 32767, 32768, -32769, 65535, 65536, 2**31 - 1, -(2**31)]
COMPARISONS = ["<", "<=", "==", "!=", ">", ">="]


def number(draw):
    return draw.choice([draw.choice(EDGES), draw.randint(-99, 99), draw.getrandbits(32) - 2**31])


class Program:
    def __init__(self, name, seed):
        self.name, self.draw = name, random.Random(seed)
        self.callable, self.array = [], f"{name}_table"
        self.integers, self.floats, self.loops = [], [], 0

    def integer(self, depth):
        draw, below = self.draw, depth - 1
        if depth <= 0:
            wide = f"{draw.getrandbits(64)}ULL"
            return draw.choice([*draw.choices(self.integers, k=5), f"({number(draw)})", wide])
        a, kind = self.integer(below), draw.choice(INTEGERS)
        big = draw.choice(["int", "unsigned"] * 3 + ["long long", "u64"])
        mask = 31 if big in ("int", "unsigned") else 63

        def other():
            return self.integer(draw.randint(0, below))

        return draw.choice(
            [lambda: f"({a} {draw.choice('+-*&|^')} {other()})"] * 4
            + [
                lambda: f"(({big}){a} {draw.choice(['<<', '>>'])} ({other()} & {mask}))",
                lambda: f"(({big}){a} {draw.choice('/%')} (({big}){other()} & ~1 | 2))",
                lambda: f"(({kind}){draw.choice(['', '-', '~', '!'])}{a})",
                lambda: f"({self.test(below)} ? {a} : {other()})",
                lambda: f"({a} + {self.test(below)})",
                lambda: f"{self.array}[{a} & 7]",
                lambda: f"({a} ^ WHOLE({draw.choice(self.floats)}))",
            ]
        )()

    def real(self, depth):
        draw = self.draw
        if depth <= 0:
            return draw.choice([*self.floats, f"({draw.uniform(-9, 9):.3f}f)"])
        a, b = self.real(depth - 1), self.real(draw.randint(0, depth - 1))
        return draw.choice(
            [f"({a} {draw.choice('+-*/')} {b})"] * 3
            + [f"(-{a})", f"(float)(int){self.integer(1)}", f"({self.test(0)} ? {a} : {b})"]
        )

    def test(self, depth):
        draw = self.draw
        side = self.real if draw.random() < 0.2 else self.integer
        text = f"({side(depth)} {draw.choice(COMPARISONS)} {side(0)})"
        return (
            f"({text} {draw.choice(['&&', '||'])} {self.test(0)})" if draw.random() < 0.2 else text
        )

    def statement(self, depth):
        draw, target = self.draw, self.draw.choice(self.integers)
        kind = draw.choice(
            ["set", "set", "float", "store", "call"] + ["if", "for", "switch"] * depth
        )
        if kind == "float":
            return f"{draw.choice(self.floats)} = {self.real(2)};"
        if kind == "store":
            return f"{self.array}[{self.integer(0)} & 7] = {self.integer(1)};"
        if kind == "call" and self.callable:
            name, kinds = draw.choice(self.callable)
            given = (self.real(0) if each == "float" else self.integer(0) for each in kinds)
            return f"{{ u64 got = {name}({', '.join(given)}); {target} += got; }}"
        if kind == "if":
            return f"if {self.test(1)} {self.block(depth - 1)} else {self.block(depth - 1)}"
        if kind == "for":
            self.loops += 1
            n, limit = f"n{self.loops}", f"({self.integer(0)} & 3)"
            body = f"{target} ^= {n}; if {self.test(0)} continue; {self.block(depth - 1)}"
            return f"for (int {n} = {limit}; {n} > 0; {n}--) {{ {body} }}"
        if kind == "switch":
            cases = (
                f"case {n}: {self.statement(0)} {draw.choice(['break;', 'break;', ''])}"
                for n in draw.sample(range(8), draw.randint(2, 5))
            )
            return f"switch ({self.integer(0)} & 7) {{ {' '.join(cases)} }}"
        return f"{target} {draw.choice(['=', '+=', '^='])} {self.integer(2)};"

    def block(self, depth):
        return f"{{ {' '.join(self.statement(depth) for _ in range(self.draw.randint(1, 2)))} }}"

    def function(self, head, kinds, depth, length):
        draw = self.draw
        parameters = [f"{kind} p{n}" for n, kind in enumerate(kinds)]
        self.integers = [f"p{n}" for n, kind in enumerate(kinds) if kind != "float"]
        self.floats = [f"p{n}" for n, kind in enumerate(kinds) if kind == "float"] + ["f"]
        lines = ["float f = (short)p0 * 0.5f;"]
        for n in range(draw.randint(1, 3)):
            lines.append(f"{draw.choice(INTEGERS)} v{n} = {self.integer(1)};")
            self.integers.append(f"v{n}")
        lines += (self.statement(depth) for _ in range(length))
        values = [
            *self.integers,
            *(f"BITS({name})" for name in self.floats),
            f"{self.array}[p0 & 7]",
        ]
        lines += ["u64 sum = 0;", *(f"sum = sum + (sum << 5) ^ {value};" for value in values)]
        body = "".join(f"  {line}\n" for line in (*lines, "return sum ^ sum >> 32;"))
        return f"{head}({', '.join(parameters)}) {{\n{body}}}\n"

    def source(self):
        draw, name = self.draw, f"{self.name}_helper"
        values = ", ".join(str(number(draw)) for _ in range(8))
        kinds = ["int", *draw.choices([*INTEGERS, "float", "float"], k=draw.randint(0, 8))]
        text = f"static {draw.choice(INTEGERS)} {self.array}[8] = {{{values}}};\n"
        text += self.function(f"APART {draw.choice(INTEGERS)} {name}", kinds, 1, 1)
        self.callable.append((name, kinds))
        return text + self.function(f"int {self.name}", ["int", "int"], 2, 3)


def programs(seeds):
    """One file for them all, and a call of each."""
    made = [Program(f"program{seed}", seed) for seed in seeds]
    source = PRELUDE + "".join(each.source() for each in made)
    return source, [(each.name, number(each.draw), number(each.draw)) for each in made]
