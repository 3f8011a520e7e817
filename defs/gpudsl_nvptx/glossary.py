"""What each opcode, type and qualifier means. An instruction's description is put together here.

In an opcode's sentence, `{0}` and `{1}` are the first and second type in the mnemonic, in the
plural, and `{0.one}` is one of them.
"""

import re
from functools import cache
from typing import NamedTuple


class Noun(NamedTuple):
    """A type in words."""

    one: str
    many: str

    def __format__(self, spec: str) -> str:
        return self.many


def _noun(name: str, after: str = "") -> Noun:
    return Noun(f"{'an' if name[0] in '8u' else 'a'} {name}{after}", f"{name}s{after}")


TYPES = {
    "pred": _noun("predicate"), "b1": _noun("single bit"), "b8x16": _noun("unpacked byte"),
    **{f"b{n}": _noun(f"{n}-bit value") for n in (8, 16, 32, 64, 128)},
    **{f"s{n}": _noun(f"signed {n}-bit integer") for n in (2, 4, 8, 16, 32, 64)},
    **{f"u{n}": _noun(f"unsigned {n}-bit integer") for n in (2, 4, 8, 16, 32, 64)},
    "f16": _noun("half-precision float"), "f32": _noun("single-precision float"),
    "f64": _noun("double-precision float"), "bf16": _noun("bfloat16 value"),
    "tf32": _noun("tf32 value"), "ue8m0": _noun("power-of-two scale factor"),
    **{
        name: _noun(f"{bits}-bit float", f" ({name})")
        for name, bits in {"e4m3": 8, "e5m2": 8, "e3m2": 6, "e2m3": 6, "e2m1": 4}.items()
    },
}  # fmt: skip
TYPES |= {
    f"{name}{lanes}": _noun(group, f" {of} {noun.many}")
    for name, noun in TYPES.items()
    for lanes, group, of in (("x2", "pair", "of"), ("x4", "group", "of four"))
}

_RELATIONS = {
    "eq": "equal to", "ne": "unequal to", "lt": "less than", "le": "at most", "gt": "greater than",
    "ge": "at least",
}  # fmt: skip
_UPDATES = {
    "add": "its sum with the operand", "and": "its bitwise AND with the operand",
    "or": "its bitwise OR with the operand", "xor": "its bitwise XOR with the operand",
    "min": "the lesser of it and the operand", "max": "the greater of it and the operand",
    "inc": "one more, or 0 once it has reached the operand",
    "dec": "one less, or the operand if it is 0 or above the operand",
    "exch": "the operand", "cas": "the second operand if it equals the first",
}  # fmt: skip
_LANES = {
    "up": "a number of lanes below", "down": "a number of lanes above",
    "bfly": "whose number is this one's XOR a mask", "idx": "with a given number",
}  # fmt: skip
_VOTES = {
    "all": "whether a predicate holds in all", "any": "whether a predicate holds in any",
    "uni": "whether a predicate is the same in all", "ballot": "a predicate's bit from each",
}  # fmt: skip
_TALLIES = {
    "popc": "count the threads in which a predicate holds",
    "and": "tell whether a predicate holds in all of its threads",
    "or": "tell whether a predicate holds in any of its threads",
}
_BARRIERS = {"bar": "a barrier that whole warps reach together", "barrier": "a barrier"}
_PRODUCT = "Compute D = A * B + C across a warp, with A of {1}, B of {2} and D of {0}."

OPCODES = {
    # Arithmetic
    "add": "Add two {0}.", "sub": "Subtract the second of two {0} from the first.",
    "addc": "Add two {0} and the carry flag.", "subc": "Subtract {0}, and the borrow too.",
    "mul": "Multiply two {0}.", "mul.lo": "Multiply two {0}, and keep the low half.",
    "mul.hi": "Multiply two {0}, and keep the high half.",
    "mul.wide": "Multiply two {0} into a result of twice their width.",
    "mul24.lo": "Multiply the low 24 bits of two {0}, and keep the low 32 bits.",
    "mad.lo": "Add a third value to the low half of the product of two {0}.",
    "mad.hi": "Add a third value to the high half of the product of two {0}.",
    "madc.lo": "Add a third value and the carry flag to the low half of the product of two {0}.",
    "madc.hi": "Add a third value and the carry flag to the high half of the product of two {0}.",
    "fma": "Multiply two {0} and add a third, rounding once.",
    "div": "Divide the first of two {0} by the second.",
    "rem": "Give the remainder of dividing the first of two {0} by the second.",
    "min": "Give the lesser of two {0}.", "max": "Give the greater of two {0}.",
    "abs": "Give the absolute value of {0.one}.", "neg": "Negate {0.one}.",
    "sad": "Add the distance between two {0} to a third.",
    "dp4a": "Add the dot product of two vectors of four bytes to a third value. The types say "
    "whether each vector is signed.",
    "dp2a": "Add the dot product of two 16-bit values and two bytes to a third value. The types "
    "say whether each vector is signed.",
    "copysign": "Give the second of two {0} the sign of the first.",
    "rcp": "Give the reciprocal of {0.one}.", "sqrt": "Give the square root of {0.one}.",
    "rsqrt": "Give the reciprocal of the square root of {0.one}.",
    "sin": "Give the sine of {0.one}, in radians.",
    "cos": "Give the cosine of {0.one}, in radians.",
    "lg2": "Give the base-2 logarithm of {0.one}.", "ex2": "Raise 2 to the power of {0.one}.",
    "tanh": "Give the hyperbolic tangent of {0.one}.",
    # Bits
    "and": "Give the bitwise AND of two {0}.", "or": "Give the bitwise OR of two {0}.",
    "xor": "Give the bitwise XOR of two {0}.", "not": "Invert every bit of {0.one}.",
    "lop3": "Apply any function of three bits, given as its truth table, to three {0}.",
    "shl": "Shift {0.one} left. A count above the width counts as the width.",
    "shr": "Shift {0.one} right. A count above the width counts as the width.",
    "shf.l": "Shift two joined {0} left, the low one first, and keep the high half.",
    "shf.r": "Shift two joined {0} right, the low one first, and keep the low half.",
    "popc": "Count the set bits of {0}.", "clz": "Count the leading zeros of {0.one}.",
    "brev": "Reverse the bits of {0.one}.",
    "bfind": "Find the highest bit of {0.one} that is not a sign bit or a leading zero, or give "
    "-1.",
    "fns": "Find the nth set bit of a mask, counting from a given bit, or give -1.",
    "bfe": "Extract a bit field, by its start and length, from {0.one}.",
    "bfi": "Insert a bit field, by its start and length, into {0.one}.",
    "bmsk": "Make a 32-bit mask from a start and a length.",
    "szext": "Extend the low bits of a register, by their count, to {0.one}.",
    "prmt": "Pick four bytes from the eight of two registers.",
    # Comparisons, moves and conversions
    **{
        f"setp.{name}": f"Tell whether the first of two {{0}} is {words} the second."
        for name, words in _RELATIONS.items()
    },
    **{
        f"setp.{name}u": f"Tell whether the first of two {{0}} is {words} the second, or either "
        "is NaN."
        for name, words in _RELATIONS.items()
    },
    "setp.num": "Tell whether neither of two {0} is NaN.",
    "setp.nan": "Tell whether either of two {0} is NaN.",
    "testp.finite": "Test {0.one} for being neither infinite nor NaN.",
    "testp.infinite": "Test {0.one} for being infinite.",
    "testp.number": "Test {0.one} for not being NaN.",
    "testp.notanumber": "Test {0.one} for being NaN.",
    "testp.normal": "Test {0.one} for being normal or zero.",
    "testp.subnormal": "Test {0.one} for being subnormal.",
    "selp": "Choose the first of two {0} if a predicate holds, and else the second.",
    "mov": "Copy {0.one} into a register.", "cvt": "Convert {1.one} to {0.one}.",
    "cvt.pack": "Clamp two {1} to {0}, and pack them into one register.",
    "cvta": "Turn an address in a state space into a generic one.",
    "cvta.to": "Turn a generic address into one in a state space.",
    "isspacep": "Tell whether a generic address lies in a state space.",
    # Memory
    "ld": "Load {0.one} from memory.", "st": "Store {0.one} to memory.",
    "ldu": "Load {0.one} from a read-only address that is the same in all threads of the warp.",
    "st.bulk": "Fill a range of shared memory with zeros.",
    "st.async": "Start storing {0.one} in the cluster's shared memory, and tell an mbarrier when "
    "done.",
    **{
        f"atom.{name}": f"Atomically replace {{0.one}} in memory with {words}, and give the "
        "old one."
        for name, words in _UPDATES.items()
    },
    **{
        f"red.{name}": f"Atomically replace {{0.one}} in memory with {words}."
        for name, words in _UPDATES.items()
    },
    "red.async": "Start an atomic update of {0.one} in the cluster's shared memory, and tell an "
    "mbarrier when done.",
    "fence": "Order this thread's memory accesses before the fence ahead of those after it.",
    "fence.proxy": "Order accesses that reach the same memory through different proxies.",
    "fence.mbarrier_init": "Order earlier initialisations of mbarriers ahead of later accesses.",
    "membar": "Wait until this thread's earlier memory accesses are visible.",
    "prefetch": "Bring the line that holds an address into a cache.",
    "prefetchu": "Bring the line that holds a generic address into the uniform cache.",
    "applypriority": "Give a line in the L2 cache the normal priority for eviction.",
    "discard": "Drop a line from the L2 cache without writing it back.",
    "createpolicy.fractional": "Make a cache policy that applies to a fraction of accesses.",
    "createpolicy.range": "Make a cache policy that applies to a range of addresses.",
    "createpolicy.cvt": "Make a cache policy from one of CUDA's access properties.",
    # Asynchronous copies
    "cp.async": "Start copying 4, 8 or 16 bytes from global to shared memory. Any bytes past the "
    "source's size are zeros.",
    "cp.async.commit_group": "Make a group of the copies that are not yet in one.",
    "cp.async.wait_group": "Wait until at most this many of the latest groups of copies are left.",
    "cp.async.wait_all": "Wait for all of this thread's `cp.async` copies.",
    "cp.async.mbarrier": "Arrive at an mbarrier once this thread's earlier copies are done.",
    "cp.async.bulk": "Start copying a range of bytes; the destination's space is named first.",
    "cp.async.bulk.commit_group": "Make a group of the bulk copies that are not yet in one.",
    "cp.async.bulk.wait_group": "Wait until at most this many groups of bulk copies are left.",
    "cp.async.bulk.prefetch": "Start bringing a range of global memory into the L2 cache.",
    "cp.async.bulk.prefetch.tensor": "Start bringing a box of a tensor into the L2 cache.",
    "cp.async.bulk.tensor": "Start copying a box of a tensor; the destination's space is named "
    "first.",
    "cp.reduce.async.bulk": "Start combining a range of shared memory into another range.",
    "cp.reduce.async.bulk.tensor": "Start combining shared memory into a box of a tensor.",
    "tensormap.replace": "Change one field of a tensor map.",
    "mbarrier.init": "Set up an mbarrier for a number of arrivals in each phase.",
    "mbarrier.inval": "End an mbarrier's life, so that its memory can be used again.",
    "mbarrier.arrive": "Arrive at an mbarrier.",
    "mbarrier.arrive_drop": "Arrive at an mbarrier, and be expected in none of its later phases.",
    "mbarrier.expect_tx": "Add to the bytes that an mbarrier's phase waits for.",
    "mbarrier.complete_tx": "Take from the bytes that an mbarrier's phase waits for.",
    "mbarrier.test_wait": "Tell whether a phase of an mbarrier is complete, without waiting.",
    "mbarrier.try_wait": "Wait a while for a phase of an mbarrier, and tell whether it completed.",
    "mbarrier.pending_count": "Read the number of awaited arrivals from an mbarrier's state.",
    # Threads together
    **{f"{name}.sync": f"Wait at {words}." for name, words in _BARRIERS.items()},
    **{f"{name}.arrive": f"Arrive at {words}, and go on." for name, words in _BARRIERS.items()},
    **{
        f"{name}.red.{how}": f"Wait at {words}, and {tally}."
        for name, words in _BARRIERS.items()
        for how, tally in _TALLIES.items()
    },
    "bar.warp.sync": "Wait for the threads of the warp that a mask names.",
    "barrier.cluster.arrive": "Arrive at the cluster's barrier, and go on.",
    "barrier.cluster.wait": "Wait until every thread of the cluster has arrived at its barrier.",
    **{
        f"shfl{sync}.{mode}": f"Read a register of the lane {words}, among {among}."
        for mode, words in _LANES.items()
        for sync, among in {".sync": "the threads of a mask", "": "the active threads"}.items()
    },
    **{
        f"vote{sync}.{mode}": f"Give {words} of {among}."
        for mode, words in _VOTES.items()
        for sync, among in {".sync": "the threads of a mask", "": "the active threads"}.items()
    },
    "match.any": "Give the mask of the threads that hold the same value as this one.",
    "match.all": "Give the mask of threads if they all hold one value, or else 0, and say which.",
    **{
        f"redux.sync.{name}": f"Give the {words} of {{0}} over the threads of a mask."
        for name, words in {
            "add": "sum", "min": "least", "max": "greatest", "and": "bitwise AND",
            "or": "bitwise OR", "xor": "bitwise XOR",
        }.items()
    },
    "activemask": "Give the mask of the warp's threads that are running this instruction.",
    "elect": "Choose one thread of a mask. Give its lane, and whether it is this one.",
    "mapa": "Give the address of the same shared variable in another block of the cluster.",
    "getctarank": "Give the rank in the cluster of the block that owns a shared address.",
    "clusterlaunchcontrol.try_cancel": "Ask to cancel a cluster that has not started, and so take "
    "over its work. The answer is written to shared memory.",
    "clusterlaunchcontrol.query_cancel.is_canceled": "Tell whether a request to cancel succeeded.",
    "clusterlaunchcontrol.query_cancel": "Give a coordinate of a cancelled cluster's first block.",
    "griddepcontrol.launch_dependents": "Let the grids that depend on this one start.",
    "griddepcontrol.wait": "Wait until the grids that this one depends on are complete.",
    "setmaxnreg.inc": "Raise the number of registers that each thread of the warp owns.",
    "setmaxnreg.dec": "Lower the number of registers that each thread of the warp owns.",
    "nanosleep": "Suspend the thread for about this many nanoseconds.",
    "pmevent": "Signal the performance monitor's events that a mask names.",
    "bra": "Jump to a label.", "ret": "Return from the function.", "exit": "End the thread.",
    "trap": "Stop the kernel with an error.", "brkpt": "Stop for the debugger.",
    # Tensor cores
    "mma": _PRODUCT, "mma.sp": f"{_PRODUCT} Half of A is zeros, which the metadata places.",
    "mma.sp::ordered_metadata": f"{_PRODUCT} Half of A is zeros, which sorted metadata places.",
    "wmma.mma": "Compute D = A * B + C across a warp, from opaque fragments, with D of {0}.",
    **{
        f"wmma.load.{name}": f"Load a warp's fragment of the matrix {name.upper()}, of {{0}}."
        for name in "abc"
    },
    "wmma.store": "Store a warp's fragment of the matrix D, of {0}.",
    "ldmatrix": "Load small matrices of {0} from shared memory into a warp's fragments. Each row's "
    "address comes from one thread.",
    "stmatrix": "Store a warp's fragments to shared memory as small matrices of {0}. Each row's "
    "address comes from one thread.",
    "wgmma.fence": "Order the warpgroup's register accesses ahead of its later `wgmma` products.",
    "wgmma.commit_group": "Make a group of the `wgmma` products that are not yet in one.",
    "wgmma.wait_group": "Wait until at most this many groups of `wgmma` products are left.",
    "tcgen05.alloc": "Allocate columns of tensor memory, and write their address to shared memory.",
    "tcgen05.dealloc": "Free columns of tensor memory.",
    "tcgen05.relinquish_alloc_permit": "Promise that this block allocates no more tensor memory.",
    "tcgen05.ld": "Start loading a warp's registers from tensor memory.",
    "tcgen05.st": "Start storing a warp's registers to tensor memory.",
    "tcgen05.wait::ld": "Wait for this thread's loads from tensor memory.",
    "tcgen05.wait::st": "Wait for this thread's stores to tensor memory.",
    "tcgen05.cp": "Start copying a matrix from shared memory to tensor memory.",
    "tcgen05.shift": "Start moving the rows of a matrix in tensor memory down by one.",
    "tcgen05.commit": "Arrive at an mbarrier once this thread's `tcgen05` operations are done.",
    "tcgen05.fence::before_thread_sync": "Order earlier `tcgen05` operations ahead of a barrier.",
    "tcgen05.fence::after_thread_sync": "Order later `tcgen05` operations behind a barrier.",
    "tcgen05.mma": "Start D = A * B, plus D if a predicate holds, with D in tensor memory.",
    # Textures and surfaces
    "tex": "Sample a texture at coordinates that are {1}, and give four {0}.",
    **{
        f"tld4.{name[0]}": f"Give the {name} of the four texels around a point, as {{0}}."
        for name in ("red", "green", "blue", "alpha")
    },
    "txq": "Read a property of a texture.", "suq": "Read a property of a surface.",
    "suld": "Load {0} from a surface. The first coordinate after any layer counts bytes.",
    "sust.b": "Store {0} to a surface. The first coordinate after any layer counts bytes.",
    "sust.p": "Store a texel's components to a surface, converted to its format.",
    "istypep": "Tell whether a handle is of the named kind.",
}  # fmt: skip

QUALIFIERS = {
    "rn": "It rounds to nearest even.", "rz": "It rounds toward zero.",
    "rm": "It rounds toward minus infinity.", "rp": "It rounds toward plus infinity.",
    "rna": "It rounds to nearest, with ties away from zero.",
    "rs": "It rounds stochastically, by the random bits in its last operand.",
    "rni": "It rounds to the nearest whole number, with ties to even.",
    "rzi": "It rounds to a whole number, toward zero.",
    "rmi": "It rounds down to a whole number.", "rpi": "It rounds up to a whole number.",
    "approx": "The result is a fast approximation.",
    "full": "The result is within two units in the last place.",
    "ftz": "Subnormal numbers count as zeros.",
    "sat": "The result is clamped: a float to between 0 and 1, and an integer to its range.",
    "satfinite": "A result out of range becomes the largest that is finite.",
    "relu": "A negative result becomes 0.", "NaN": "Any NaN gives NaN.",
    "abs": "It compares magnitudes.", "xorsign": "The sign is the XOR of the sources' signs.",
    "cc": "It sets the carry flag.", "shiftamt": "It counts from the top.",
    "wrap": "Counts are taken modulo 32.",
    "f4e": "They are four in a row, going up.", "b4e": "They are four in a row, going down.",
    "rc8": "One byte is repeated.", "rc16": "One half is repeated.",
    "ecl": "Bytes below the chosen one repeat it.", "ecr": "Bytes above the chosen one repeat it.",
    "nc": "No thread may write it, so it can go through the texture cache.",
    "uni": "All active threads go the same way.", "v2": "There are two.", "v4": "There are four.",
    "trans": "They are transposed.", "block_scale": "Each block of A and B has a scale factor.",
    "popc": "Single bits are combined by the named operation, and counted.",
    "sp": "A is sparse.", "ws": "B stays in a buffer for later products.",
    "ashift": "The rows of A then move down by one.",
    "level": "The mipmap level is given.", "grad": "Gradients choose the mipmap level.",
    "trap": "An access out of bounds stops the kernel.",
    "zero": "Out of bounds, a load gives zeros and a store does nothing.",
    "expect_tx": "It first adds to the bytes that the phase waits for.",
    "noComplete": "That must not complete the phase.",
    "noinc": "The arrival must be among those that the mbarrier already expects.",
    "parity": "The phase is named by its parity.", "relaxed": "It orders no other access.",
    "read": "A group counts as done once its sources are read.",
    "ca": "It is cached at all levels.", "cg": "It is cached in L2 alone.",
    "mbarrier::complete_tx::bytes": "An mbarrier counts the bytes as they arrive.",
    "bulk_group": "It completes with its group.", "cp_mask": "A mask picks from each 16 bytes.",
    "multicast::cluster": "It goes to each block of the cluster that a mask names.",
    "L2::cache_hint": "A policy guides the L2 cache.",
}  # fmt: skip

_SHAPE = re.compile(r"m(\d+)n(\d+)k(\d+)")


@cache
def describe(mnemonic: str) -> str | None:
    """The sentence of its longest known opcode, and those of its qualifiers."""
    words = mnemonic.split(".")
    heads = (count for count in range(5, 0, -1) if ".".join(words[:count]) in OPCODES)
    if not (count := next(heads, 0)):
        return None
    sentence, rest = OPCODES[".".join(words[:count])], words[count:]
    types = [TYPES[word] for word in rest if word in TYPES]
    if any(f"{{{n}" in sentence for n in range(len(types), 3)):
        return None
    shapes = (found.groups() for word in rest if (found := _SHAPE.fullmatch(word)))
    sizes = [f"A is {m} by {k}, and B is {k} by {n}." for m, n, k in shapes]
    remarks = [QUALIFIERS[word] for word in rest if word in QUALIFIERS]
    return " ".join([sentence.format(*types), *sizes, *remarks])


_VECTOR = re.compile(r"(LD|ST)V_([if])(\d+)_v([24])_")
_EXCHANGE = re.compile(r"INT_PTX_ATOM_CAS_[A-Z]+_(\d+)")


def by_name(name: str, stated: str) -> str:
    """For the instructions whose mnemonic does not say what they are for."""
    if found := _VECTOR.match(name):
        values = TYPES[f"{'f' if found[2] == 'f' else 'b'}{found[3]}"]
        verb, way = ("Load", "from") if found[1] == "LD" else ("Store", "to")
        return f"{verb} {'two' if found[4] == '2' else 'four'} neighbouring {values} {way} memory."
    if found := _EXCHANGE.match(name):
        return describe(f"atom.cas.b{found[1]}") or stated
    return stated
