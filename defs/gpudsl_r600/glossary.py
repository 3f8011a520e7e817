"""What each instruction does, by the parts of its name."""

import re

_RELATIONS = {
    "E": "equal to", "GT": "greater than", "GE": "at least", "NE": "unequal to", "LT": "less than",
    "LE": "at most",
}  # fmt: skip
_KINDS = {
    "": "float", "_DX10": "float", "_INT": "signed integer", "_UINT": "unsigned integer",
    "_64": "double",
}  # fmt: skip
_ZERO = " Zero times anything is zero."
_PREVIOUS = "the result of the slot before"
_LIGHTING = (
    "Multiplies two floats for lighting. It gives the lowest float where the third source is not "
    "above 0, or the second is NaN or no more than that float."
)
_SCALES = {"": "", "_M2": " It doubles the result.", "_M4": " It multiplies the result by 4.",
           "_D2": " It halves the result."}  # fmt: skip
_LIMITS = {
    "IEEE": "", "CLAMPED": " An infinite result becomes the largest float.",
    "FF": " An infinite result becomes zero.",
}  # fmt: skip
_FUNCTIONS = {
    "EXP": "2 to the power of", "LOG": "the base-2 logarithm of", "RECIP": "the reciprocal of",
    "RECIPSQRT": "the reciprocal of the square root of", "SQRT": "the square root of",
}  # fmt: skip

_COMPARISONS = {
    name.format(relation, suffix): sentence.format(
        test=f"the first of two {kind}s is {words} the second", kind=kind, words=words,
        true="1.0" if suffix == "" else "all ones" if suffix != "_64" else "true",
    )
    for relation, words in _RELATIONS.items()
    for suffix, kind in _KINDS.items()
    for name, sentence in {
        "SET{}{}": "Gives {true} if {test}, and otherwise 0.",
        "PRED_SET{}{}": "Sets the predicate to whether {test}.",
        "KILL{}{}": "Discards the pixel if {test}.",
        "CND{}{}": "Gives the second source if the first, as a {kind}, is {words} 0, and "
        "otherwise the third.",
        "PRED_SET{}_PUSH{}": "Sets the predicate to whether a counter is 0 and a {kind} is "
        "{words} 0. It gives 0 if so, and otherwise the counter plus 1.",
    }.items()
}  # fmt: skip

_ALU = {
    "ADD": "Adds two floats.", "MUL": f"Multiplies two floats.{_ZERO}",
    "MUL_IEEE": "Multiplies two floats.",
    **{
        f"{name}{suffix}": f"Gives the {word} of two {kind}s.{remark}"
        for name, word in {"MIN": "lesser", "MAX": "greater"}.items()
        for suffix, kind in _KINDS.items()
        for remark in [{"": " If either is NaN, it gives the second.",
                        "_DX10": " It passes over a NaN."}.get(suffix, "")]
    },
    "FRACT": "Gives a float less its floor.", "FRACT_64": "Gives a double less its floor.",
    "TRUNC": "Rounds a float toward zero, to a whole number.",
    "CEIL": "Rounds a float up to a whole number.",
    "FLOOR": "Rounds a float down to a whole number.",
    "RNDNE": "Rounds a float to the nearest whole number, with ties to even.",
    "MOV": "Copies a 32-bit value.", "NOP": "Fills an ALU slot, and does nothing.",
    **{
        f"{name}{suffix}": f"{sentence}{scaled}"
        for name, sentence in {
            "MULADD": f"Multiplies two floats, and adds a third.{_ZERO}",
            "MULADD_IEEE": "Multiplies two floats, and adds a third.",
            "MULADD_64": "Multiplies two doubles, and adds a third.", "MUL_LIT": _LIGHTING,
        }.items()
        for suffix, scaled in _SCALES.items()
    },
    **{
        name.format(suffix): f"{sentence}{remark}"
        for name, sentence in {
            "DOT4{}": "Sums the products of two floats from each of a group's four vector slots.",
            "DOT{}": "Sums the products of two floats from each of some neighbouring slots.",
            "MUL{}_PREV": f"Multiplies a float by {_PREVIOUS}.",
            "MULADD{}_PREV": f"Multiplies and adds floats, of which one is {_PREVIOUS}.",
        }.items()
        for suffix, remark in {"": _ZERO, "_IEEE": ""}.items()
    },
    "ADD_PREV": f"Adds a float to {_PREVIOUS}.",
    "FMA": "Multiplies two floats and adds a third, rounding once.",
    "FMA_64": "Multiplies two doubles and adds a third, rounding once.",
    "CUBE_real": "Gives, over four slots, a direction's two coordinates on a cube map, twice its "
    "major axis, and its face.",
    "MAX4": "Gives the greatest of the floats in a group's four vector slots.",
    **{
        f"{name}_{limit}": f"Approximates {words} a float.{remark}"
        for name, words in _FUNCTIONS.items()
        for limit, remark in _LIMITS.items()
    },
    **{f"{name}_64": f"Approximates {words} a double." for name, words in _FUNCTIONS.items()},
    **{
        f"{name}_CLAMPED_64": f"Approximates {words} a double. An infinite result becomes the "
        "largest double."
        for name, words in _FUNCTIONS.items()
    },
    **{
        name: f"Approximates the {word} of a float, in radians on R600 and whole turns from R700."
        for name, word in {"SIN": "sine", "COS": "cosine"}.items()
    },
    "ADD_64": "Adds two doubles.", "MUL_64": "Multiplies two doubles.",
    "FREXP_64": "Splits a double into its significand and its exponent.",
    "LDEXP_64": "Multiplies a double by 2 to the power of an integer.",
    # Integers and bits
    **{f"{name}_INT": f"Gives the bitwise {name} of two words." for name in ("AND", "OR", "XOR")},
    "NOT_INT": "Inverts every bit of a word.", "ADD_INT": "Adds two integers.",
    "SUB_INT": "Subtracts the second of two integers from the first.",
    "ADDC_UINT": "Gives the carry of adding two unsigned integers.",
    "SUBB_UINT": "Gives the borrow of subtracting an unsigned integer from another.",
    "ASHR": "Shifts a word right, keeping its sign.", "LSHL": "Shifts a word left.",
    "LSHR": "Shifts a word right, filling with zeros.",
    **{
        name.format(suffix): sentence.format(kind)
        for suffix, kind in {"INT": "signed", "UINT": "unsigned"}.items()
        for name, sentence in {
            "MULLO_{}": "Multiplies two {} integers, and keeps the low 32 bits.",
            "MULHI_{}": "Multiplies two {} integers, and keeps the high 32 bits.",
            "MUL_{}24": "Multiplies two {} 24-bit integers, and keeps the low 32 bits.",
            "MULHI_{}24": "Multiplies two {} 24-bit integers, and keeps the bits from 32 up.",
            "MULADD_{}24": "Multiplies two {} 24-bit integers, and adds a word.",
            "RECIP_{}": "Approximates the reciprocal of a word, taken as {}, in fixed point.",
            "BFE_{}": "Extracts a bit field, by its offset and width, and extends it as {}.",
            "{}_TO_FLT": "Converts a word, taken as {}, to a float.",
            "FLT_TO_{}": "Converts a float to a 32-bit {} integer.",
        }.items()
    },
    "BFI_INT": "Takes the second source's bits where the first has ones, and the third's "
    "elsewhere.",
    "BFM_INT": "Makes a mask from a width and an offset.",
    "BFREV_INT": "Reverses the bits of a word.", "BCNT_INT": "Counts the set bits of a word.",
    "BCNT_ACCUM_PREV_INT": f"Counts the set bits of a word, and adds {_PREVIOUS}.",
    "BIT_ALIGN_INT": "Joins two words, the first on top, and gives 32 bits from a bit up.",
    "BYTE_ALIGN_INT": "Joins two words, the first on top, and gives 32 bits from a byte up.",
    "FFBH_UINT": "Counts the leading zeros of a word, or gives -1 for 0.",
    "FFBL_INT": "Counts the trailing zeros of a word, or gives -1 for 0.",
    "FFBH_INT": "Counts the leading bits of a word that equal its sign, or gives -1 if all do.",
    "MBCNT_32HI_INT": "Counts a mask's set bits below this thread, among threads 32 to 63.",
    "MBCNT_32LO_ACCUM_PREV_INT": "Counts a mask's set bits below this thread, among threads 0 to "
    f"31, and adds {_PREVIOUS}.",
    "LERP_UINT": "Averages four pairs of bytes, rounding as a third source says.",
    **{
        f"SAD_ACCUM_{part}UINT": f"Adds the absolute differences of four pairs of bytes to {words}."
        for part, words in {
            "": "a third source", "HI_": "the high half of a third source", "PREV_": _PREVIOUS,
        }.items()
    },
    # Conversions
    "FLT64_TO_FLT32": "Rounds a double to a float.",
    "FLT32_TO_FLT64": "Widens a float to a double.",
    "FLT32_TO_FLT16": "Rounds a float to half precision.",
    "FLT16_TO_FLT32": "Widens a half-precision float to single precision.",
    **{f"UBYTE{n}_FLT": f"Converts byte {n} of a word, unsigned, to a float." for n in range(4)},
    "FLT_TO_UINT4": "Converts the floats of four slots to unsigned bytes, and packs those.",
    "FLT_TO_INT_RPI": "Converts a float to the nearest signed integer, with ties upward.",
    "FLT_TO_INT_FLOOR": "Converts a float to a signed integer, rounding down.",
    "OFFSET_TO_FLT": "Converts a signed 4-bit integer, which counts sixteenths, to a float.",
    # State
    "PRED_SET_INV": "Turns a predicate counter to the other side of its branch, by exchanging 0 "
    "and 1, and sets the predicate to whether it is now 0.",
    "PRED_SET_POP": "Takes from a predicate counter, stopping at 0, and sets the predicate to "
    "whether it is now 0.",
    "PRED_SET_CLR": "Clears the predicate, and gives the largest float as its counter.",
    "PRED_SET_RESTORE": "Sets the predicate to whether a saved counter is 0.",
    "MOVA": "Rounds a float to the nearest integer, into the address register.",
    "MOVA_FLOOR": "Rounds a float down to an integer, into the address register.",
    "MOVA_INT": "Copies an integer to the address register.",
    "MOVA_GPR_INT": "Copies an integer to the address register, to index registers by.",
    "SET_MODE": "Overrides how floats are rounded, and whether denormals are kept.",
    "SET_LDS_SIZE": "Sets the size of the local data share that may be accessed.",
    **{f"SET_CF_IDX{n}": f"Copies the address register to index register {n}." for n in (0, 1)},
    "GROUP_SEQ_BEGIN": "Starts code that the waves of a work-group run one after another.",
    "GROUP_SEQ_END": "Ends code that the waves of a work-group run one after another.",
    "STORE_FLAGS": "Copies the floating-point exception flags to a register.",
    "LOAD_STORE_FLAGS": "Exchanges the floating-point exception flags with a register.",
    **{
        f"INTERP_{name}": f"Interpolates {words} of a parameter, at barycentric coordinates."
        for name, words in {
            "XY": "channels x and y", "ZW": "channels z and w", "X": "channel x", "Z": "channel z",
        }.items()
    },
    **{
        f"INTERP_LOAD_{name}": f"Loads a parameter's {words}."
        for name, words in {
            "P0": "value at the first vertex", "P10": "change from the first vertex to the second",
            "P20": "change from the first vertex to the third",
        }.items()
    },
    "LITERALS": "Holds two literals after a group: x and y, or z and w.",
    "INTERP_PAIR_XY": "Becomes a group that interpolates channels x and y of a parameter.",
    "INTERP_PAIR_ZW": "Becomes a group that interpolates channels z and w of a parameter.",
    "INTERP_VEC_LOAD": "Becomes a group that loads all of a parameter, as at the first vertex.",
}  # fmt: skip

_UPDATES = {
    "ADD": "its sum with the data", "SUB": "itself less the data", "RSUB": "the data less itself",
    "INC": "one more, or 0 once it has reached the data",
    "DEC": "one less, or the data if it is 0 or above the data",
    **{name: f"its bitwise {name} with the data" for name in ("AND", "OR", "XOR")},
    **{
        f"{name}_{suffix}": f"the {word} of it and the data, as {kind} integers"
        for name, word in {"MIN": "lesser", "MAX": "greater"}.items()
        for suffix, kind in {"INT": "signed", "UINT": "unsigned"}.items()
    },
    "MSKOR": "itself, with a mask's bits cleared and the data's set", "WRXCHG": "the data",
    "CMPST": "the data, if it is as expected",
}  # fmt: skip
_UPDATES |= {
    "INC_UINT": _UPDATES["INC"], "DEC_UINT": _UPDATES["DEC"], "XCHG_INT": _UPDATES["WRXCHG"],
    "CMPXCHG_INT": _UPDATES["CMPST"],
}  # fmt: skip
_SIZES = {
    "": "a word", "BYTE_": "a signed byte", "UBYTE_": "an unsigned byte",
    "SHORT_": "a signed 16-bit value", "USHORT_": "an unsigned 16-bit value",
}  # fmt: skip
_LEVELS = {
    "": "", "_L": " at a given level of detail", "_LZ": " at level of detail 0",
    "_LB": " with a bias to the level of detail", "_G": " by the gradients that were set",
    "_G_LB": " by the gradients that were set, with a bias to the level of detail",
}  # fmt: skip
_DEPTH = {"": "", "_C": " It compares each texel with a depth."}

_MEMORY = {
    **{
        name.format(update): f"Atomically replaces a word of {place} with {words}.{result}"
        for update, words in _UPDATES.items()
        for name, place, result in (
            ("LDS_{}", "the local data share", ""),
            ("LDS_{}_RET", "the local data share", " It queues the old word."),
            ("RAT_ATOMIC_{}_NORET", "a buffer", ""),
            ("RAT_ATOMIC_{}_RTN", "a buffer", " It returns the old word."),
        )
    },
    "RAT_MSKOR": f"Atomically replaces a word of a buffer with {_UPDATES['MSKOR']}.",
    **{
        f"LDS_{size}WRITE": f"Stores {words} to the local data share."
        for size, words in {"": "a word", "BYTE_": "a byte", "SHORT_": "16 bits"}.items()
    },
    **{
        f"LDS_{size}READ_RET": f"Loads {words} from the local data share into the output queue."
        for size, words in _SIZES.items()
    },
    **{
        f"{name}{bits}": f"{verb} {bits} bits {words}."
        for bits in (8, 16, 32, 64, 128)
        for name, verb, words in (
            ("VTX_READ_", "Loads", "from a buffer, into as many channels as they fill"),
            ("RAT_WRITE_CACHELESS_", "Stores", "to a buffer, past the cache"),
            ("RAT_STORE_DWORD", "Stores", "to a buffer, past the cache"),
        )
    },
    "TEX_VTX_CONSTBUF": "Loads four words from a constant buffer.",
    "TEX_VTX_TEXBUF": "Loads an element of a texture buffer, converted from its format.",
    **{
        f"TEX_SAMPLE{compare}{level}": f"Samples a texture{words}.{remark}"
        for compare, remark in _DEPTH.items()
        for level, words in _LEVELS.items()
    },
    **{
        f"TEX_GATHER4{compare}{offset}": "Loads one component of each of the four texels around a "
        f"point{words}.{remark}"
        for compare, remark in _DEPTH.items()
        for offset, words in {"": "", "_O": ", moved by the offsets that were set"}.items()
    },
    "TEX_LD": "Loads a texel by its integer coordinates, with no filtering.",
    "TEX_LDPTR": "Loads the map from a multisampled texel's samples to its fragments.",
    "TEX_GET_TEXTURE_RESINFO": "Gives a texture's size and its number of mipmap levels.",
    "TEX_GET_NUMBER_OF_SAMPLES": "Gives the number of samples in each texel of a texture.",
    "TEX_GET_LOD": "Gives the level of detail that a sample would use.",
    **{
        f"TEX_{verb}_GRADIENTS_{axis}": sentence.format(word)
        for axis, word in {"H": "horizontal", "V": "vertical"}.items()
        for verb, sentence in {
            "GET": "Gives the {} differences of a value between neighbouring pixels.",
            "SET": "Sets the {} gradients for a later sample.",
        }.items()
    },
    "TEX_KEEP_GRADIENTS": "Computes gradients from coordinates, and keeps them for a later sample.",
    "TEX_SET_TEXTURE_OFFSETS": "Sets the offsets, in texels, for a later fetch.",
}  # fmt: skip

_CONTROL = {
    **{
        f"CF_ALU{suffix}": f"Runs a clause of ALU groups and their literals.{remark}"
        for suffix, remark in {
            "": "", "_PUSH_BEFORE": " It first pushes the mask of active pixels.",
            "_POP_AFTER": " It then pops the stack.",
            "_POP2_AFTER": " It then pops the stack twice.",
            "_CONTINUE": " The pixels that it turns off wait for the loop's next turn.",
            "_BREAK": " The pixels that it turns off leave the loop.",
            "_ELSE_AFTER": " It then turns to the other side of the branch.",
        }.items()
    },
    "PAD": "Fills a word between control-flow instructions and their clauses.",
    "CF_NOP": "Does nothing, in the control-flow program.", "CF_END": "Ends the shader program.",
    "CF_TC": "Runs a clause of fetches through the texture cache.",
    "CF_VC": "Runs a clause of fetches through the vertex cache.",
    "CF_VC_TC": "Runs a clause of vertex fetches through the texture cache.",
    "CF_TC_ACK": "Runs a clause of fetches through the texture cache, which are acknowledged.",
    "CF_WAIT_ACK": "Waits until earlier accesses to memory have been acknowledged.",
    "CF_LOOP_START": "Starts a counted loop, and sets the loop index from a constant.",
    "CF_LOOP_START_NO_AL": "Starts a counted loop, and leaves the loop index as it is.",
    "WHILE_LOOP": "Starts a loop that runs until every pixel has left it.",
    "END_LOOP": "Goes back to the start of a loop, unless the loop is done.",
    "CF_CONTINUE": "Turns the active pixels off until the loop's next turn.",
    "LOOP_BREAK": "Takes the active pixels out of the loop.",
    "CF_JUMP": "Jumps if no pixel is active, and then pops the stack.",
    "CF_PUSH": "Pushes the mask of active pixels, or jumps if no pixel passes the condition.",
    "CF_PUSH_ELSE": "Pushes the mask of active pixels, and jumps if no pixel passes the condition.",
    "CF_ELSE": "Turns to the other side of a branch, and jumps if no pixel is then active.",
    "POP": "Pops masks of active pixels from the stack.",
    "CF_POP_JUMP": "Pops the stack, and then does as `JUMP`.",
    "CF_POP_PUSH": "Pops the stack, and then does as `PUSH`.",
    "CF_POP_PUSH_ELSE": "Pops the stack, and then does as `PUSH_ELSE`.",
    "CF_CALL": "Calls the subroutine at an address.", "CF_CALL_FS": "Calls the fetch shader.",
    "CF_RETURN": "Returns from a subroutine.", "CF_KILL": "Discards the active pixels.",
    "CF_EMIT_VERTEX": "Says that a geometry shader has written a vertex.",
    "CF_CUT_VERTEX": "Ends a geometry shader's strip of primitives.",
    "CF_EMIT_CUT_VERTEX": "Says that a geometry shader has written the last vertex of a strip.",
}  # fmt: skip

_SENTENCES = _COMPARISONS | _ALU | _MEMORY | _CONTROL
_SENTENCES |= {name: _SENTENCES[f"SET{name[1:]}"] for name in ("SGT", "SGE", "SNE")}


def describe(name: str, stated: str) -> str:
    """An instruction that has no sentence here keeps its own."""
    return _SENTENCES.get(re.sub(r"_r600$", "", name), stated)
