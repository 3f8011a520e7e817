"""What the ALUs' operations do, by their names without the unit and the types.

`{0}` is the first type in the name, which is the result's, and `{1}` the last.
"""

_SHIFTS = {"LSHL": "left", "LSHR": "right, filling with zeros", "ASHR": "right, keeping its sign"}
_EXTREMES = {"MIN": ("lesser", "least"), "MAX": ("greater", "greatest")}
_HALVES = {"L": "low", "H": "high"}
_APPROXIMATE = {
    "EXP": "2 to the power of {0.one}", "LOG": "the base-2 logarithm of {0.one}",
    "RCP": "the reciprocal of {0.one}", "SQRT": "the square root of {0.one}",
    "RSQ": "the reciprocal of the square root of {0.one}",
    "SIN": "the sine of {0.one}, which counts whole turns",
    "COS": "the cosine of {0.one}, which counts whole turns",
    "TANH": "the hyperbolic tangent of {0.one}",
}  # fmt: skip
_ZERO = "Zero times anything is zero."
_SUM_OF_DIFFERENCES = "the sum of the absolute differences of"

ARITHMETIC = {
    "ADD": "Adds two {0}.", "SUB": "Subtracts the second of two {0} from the first.",
    "SUBREV": "Subtracts the first of two {0} from the second.",
    "ADD_CO": "Adds two {0}, and gives the carry too.",
    "SUB_CO": "Subtracts the second of two {0} from the first, and gives the borrow too.",
    "SUBREV_CO": "Subtracts the first of two {0} from the second, and gives the borrow too.",
    "ADDC": "Adds two {0} and a carry, and gives the next carry too.",
    "SUBB": "Subtracts the second of two {0}, and a borrow, from the first, and gives the next "
    "borrow too.",
    "SUBBREV": "Subtracts the first of two {0}, and a borrow, from the second, and gives the next "
    "borrow too.",
    "ADD3": "Adds three {0}.", "ABS": "Gives the absolute value of {0.one}.",
    "ABSDIFF": "Gives the absolute value of the difference of two {0}.",
    "ADDK": "Adds the sign-extended immediate to a register. SCC says whether that overflowed.",
    "MULK": "Multiplies a register by the sign-extended immediate, and keeps the low 32 bits.",
    "MUL": "Multiplies two {1}, and keeps as many low bits as the result has.",
    "MUL_LO": "Multiplies two {0}, and keeps the low half of the product.",
    "MUL_HI": "Multiplies two {1}, and keeps the bits of the product from 32 up.",
    "MAD": "Multiplies two {1}, and adds {0.one}.",
    "MED3": "Gives the middle one of three {0}.",
    **{name: f"Gives the {words[0]} of two {{0}}." for name, words in _EXTREMES.items()},
    **{f"{name}3": f"Gives the {words[1]} of three {{0}}." for name, words in _EXTREMES.items()},
    "MAXMIN": "Takes the greater of two {0}, and then the lesser of that and a third.",
    "MINMAX": "Takes the lesser of two {0}, and then the greater of that and a third.",
    **{
        f"ADD_{name}": f"Adds two {{0}}, saturating, and gives the {words[0]} of that and a third."
        for name, words in _EXTREMES.items()
    },
    "SAD": f"Adds {_SUM_OF_DIFFERENCES} two registers' {{0}} to a third source.",
    "SAD_HI": f"Adds {_SUM_OF_DIFFERENCES} two registers' bytes to a third's high half.",
    "MSAD": f"Adds {_SUM_OF_DIFFERENCES} two registers' bytes to a third source, but leaves out "
    "those where the second has 0.",
    "QSAD_PK": "Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into {0}.",
    "MQSAD": "Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into {0}.",
    "LERP": "Averages four pairs of bytes. The low bit of each byte of a third source rounds up.",
}  # fmt: skip
ARITHMETIC["MQSAD_PK"] = ARITHMETIC["MQSAD"]

FLOATS = {
    "MUL": "Multiplies two {0}.", "MUL_LEGACY": f"Multiplies two {{0}}. {_ZERO}",
    "MUL_DX9_ZERO": f"Multiplies two {{0}}. {_ZERO}",
    **{
        f"{name}{legacy}": f"Multiplies {factors} and adds {addend}, rounding {how}.{remark}"
        for names, how in {"MAD MAC MADMK MADAK": "twice", "FMA FMAC FMAMK FMAAK": "once"}.items()
        for name, (factors, addend) in zip(names.split(), [
            ("two {0}", "a third"), ("two {0}", "the result's old value"),
            ("{0.one} by a literal", "another source"), ("two {0}", "a literal"),
        ], strict=True)
        for legacy, remark in {"": "", "_LEGACY": f" {_ZERO}"}.items()
    },
    **{
        f"{name}_MIX{half}": f"Multiplies two sources and adds a third in single precision, "
        f"{fused}, into {place}. Each source is an f32 or either half of a register."
        for name, fused in {"MAD": "rounding twice", "FMA": "fused"}.items()
        for half, place in {
            "": "{0.one}", "LO": "{0.one} in the low half", "HI": "{0.one} in the high half",
        }.items()
    },
    **{
        name: f"{ARITHMETIC[name]} It passes over a NaN."
        for name in ("MIN", "MAX", "MIN3", "MAX3", "MINMAX", "MAXMIN")
    },
    **{
        name.replace("MIN", "MINIMUM").replace("MAX", "MAXIMUM"):
            f"{ARITHMETIC[name]} Any NaN gives NaN."
        for name in ("MIN", "MAX", "MIN3", "MAX3", "MINMAX", "MAXMIN")
    },
    **{
        f"{name}_LEGACY": f"{ARITHMETIC[name]} If either is NaN, it gives the second."
        for name in _EXTREMES
    },
    **{name: f"Approximates {words}." for name, words in _APPROXIMATE.items()},
    **{
        f"S_{name}": f"Approximates {words}, from a scalar register to a scalar register."
        for name, words in _APPROXIMATE.items()
    },
    **{
        f"{name}_CLAMP": f"Approximates {words}. An infinite result becomes the largest float."
        for name, words in _APPROXIMATE.items()
    },
    **{
        f"{name}_LEGACY": f"Approximates {_APPROXIMATE[name]}{remark}"
        for names, remark in {
            "RCP RSQ": ". An infinite result becomes zero.", "EXP LOG": ", as older chips did.",
        }.items()
        for name in names.split()
    },
    "RCP_IFLAG": "Approximates the reciprocal of {0.one} for an integer division. Zero raises the "
    "integer exception.",
    "TRUNC": "Rounds {0.one} toward zero, to a whole number.",
    "CEIL": "Rounds {0.one} up to a whole number.",
    "FLOOR": "Rounds {0.one} down to a whole number.",
    "RNDNE": "Rounds {0.one} to the nearest whole number, with ties to even.",
    "FRACT": "Gives {0.one} less its floor, which is from 0 to just below 1.",
    "LDEXP": "Multiplies {0.one} by 2 to the power of an integer.",
    "FREXP_MANT": "Gives the significand of {0.one}, from 0.5 to just below 1, with its sign.",
    "FREXP_EXP": "Gives the exponent of {1.one}, which goes with its `frexp_mant`.",
    "DIV_SCALE": "Scales a dividend or a divisor into the range in which {0} can be divided, and "
    "says whether the quotient must be scaled back.",
    "DIV_FMAS": "Multiplies two {0} and adds a third, rounding once, and undoes `v_div_scale` "
    "where vcc is set.",
    "DIV_FIXUP": "Corrects a quotient of {0} where the divisor or the dividend is zero, infinite "
    "or NaN.",
    "TRIG_PREOP": "Gives a 53-bit part of 2/pi, with which a large angle is brought into range.",
    "MULLIT": "Multiplies two {0} for lighting. It gives the lowest float where the third source "
    "is not above 0, or the second is NaN or no more than that float.",
    "CUBEID": "Gives the number of the cube map's face at which a direction points.",
    "CUBESC": "Gives a direction's coordinate s on its face of a cube map, before division.",
    "CUBETC": "Gives a direction's coordinate t on its face of a cube map, before division.",
    "CUBEMA": "Gives twice that coordinate of a direction which has the largest magnitude.",
    "PACK": "Packs two {1} into one register, the first in the low half.",
    "INTERP_P1": "Starts interpolating an attribute in the data share: P0 + i * P10.",
    "INTERP_P1LL": "Starts interpolating an attribute of {0} in the data share: P0 + i * P10.",
    "INTERP_P1LV": "Starts interpolating an attribute of {0}, with P0 in a VGPR: P0 + i * P10.",
    "INTERP_P2": "Finishes interpolating an attribute of {0}, by adding j * P20.",
    "INTERP_P10": "Starts interpolating an attribute of {0} that a quad holds: P0 + i * P10.",
    "INTERP_MOV": "Copies one of an attribute's parameters, P0, P10 or P20, from the data share.",
}  # fmt: skip
FLOATS |= {
    f"{name}_RTZ": f"{FLOATS[name]} It rounds toward zero." for name in ("INTERP_P10", "INTERP_P2")
}

BITS = {
    "MOV": "Copies {0.one}.", "NOT": "Inverts every bit of {0.one}.",
    "MOVK": "Copies the sign-extended immediate to a register.",
    "CMOVK": "Copies the sign-extended immediate to a register, if SCC is set.",
    "CSELECT": "Gives the first of two {0} if SCC is set, and the second if not.",
    "CNDMASK": "Gives the second of two {0} where the lane's bit of a mask is set, and the first "
    "elsewhere.",
    **{name: f"Gives the bitwise {name} of two {{0}}." for name in ("AND", "OR", "XOR")},
    **{
        name: f"Inverts the bitwise {name.replace('N', '', 1)} of two {{0}}."
        for name in ("NAND", "NOR", "XNOR")
    },
    **{
        f"{name}N2": f"Gives the bitwise {name} of {{0.one}} and the inverse of another."
        for name in ("AND", "OR")
    },
    **{f"{name}3": f"Gives the bitwise {name} of three {{0}}." for name in ("OR", "XOR")},
    "AND_OR": "Takes the bitwise AND of two {0}, and then the OR of that and a third.",
    "BITOP3": "Applies any function of three bits, given as its truth table, to three {0}.",
    "XAD": "Takes the bitwise XOR of two {0}, and adds a third.",
    **{
        f"{name}{order}": f"Shifts {{0.one}} {words}. The count is the {which} source, modulo the "
        "width."
        for name, words in _SHIFTS.items()
        for order, which in {"": "second", "REV": "first"}.items()
    },
    **{
        f"LSHL{n}_ADD": f"Multiplies {{0.one}} by {1 << n}, and adds another."
        for n in (1, 2, 3, 4)
    },
    "LSHL_ADD": "Shifts {0.one} left by the second source, and adds the third.",
    "LSHL_OR": "Shifts {0.one} left by the second source, and ORs in the third.",
    "ADD_LSHL": "Adds two {0}, and shifts the sum left by the third source.",
    "ASHR_PK": "Shifts two {1} right, saturates them to {0}, and packs those.",
    "ALIGNBIT": "Joins two {0}, the first on top, and gives 32 bits of them from a bit up.",
    "ALIGNBYTE": "Joins two {0}, the first on top, and gives 32 bits of them from a byte up.",
    "PERM": "Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or "
    "copies of a sign bit.",
    "PERM_PK16": "Looks up sixteen 4-bit indexes in a table of sixteen {0}.",
    "BREV": "Reverses the bits of {0.one}.", "BFREV": "Reverses the bits of {0.one}.",
    "SEXT": "Extends {1.one} to 32 bits, with its sign.",
    "BFE": "Extracts a bit field, by its offset and width, and extends it to {0.one}.",
    "BFI": "Takes the second source's bits where the first has ones, and the third's elsewhere.",
    "BFM": "Makes a mask, in {0.one}, from a width and an offset.",
    "BITREPLICATE": "Doubles each bit of {1.one}, to make {0.one}.",
    "BCNT": "Counts the set bits of {1.one}, and adds the second source.",
    "BCNT0": "Counts the clear bits of {1.one}.", "BCNT1": "Counts the set bits of {1.one}.",
    "FF0": "Gives the position of the lowest clear bit of {1.one}, or -1 if it has none.",
    "FF1": "Gives the position of the lowest set bit of {1.one}, or -1 if it has none.",
    "FFBL": "Counts the trailing zeros of {1.one}, or gives -1 for 0.",
    **{
        f"BITSET{bit}": f"{verb} the bit of {{0.one}} whose position is the source."
        for bit, verb in enumerate(("Clears", "Sets"))
    },
    **{
        f"BITCMP{bit}": f"Sets SCC to whether the bit of {{0.one}} at a position is {bit}."
        for bit in (0, 1)
    },
    "QUADMASK": "Gives one bit for each four bits of {0.one}, set if any of them is.",
    "MBCNT_LO": "Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the "
    "second source.",
    "MBCNT_HI": "Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the "
    "second source.",
    **{
        f"PACK_{a}{b}": f"Packs the first source's {_HALVES[a]} half, and above it the second's "
        f"{_HALVES[b]} half."
        for a in _HALVES
        for b in _HALVES
    },
    "SAT_PK": "Saturates two {1} to {0}, and packs those.",
    "SAT_PK4": "Saturates four {1} to {0}, and packs those.",
    "MOVRELD": "Copies {0.one} to the register that lies m0 beyond the one named.",
    "MOVRELS": "Copies {0.one} from the register that lies m0 beyond the one named.",
    "MOVRELSD": "Copies {0.one}, with m0 added to the numbers of both registers.",
    "MOVRELSD_2": "Copies {0.one}, with one field of m0 added to the source's number and another "
    "to the result's.",
    "SWAPREL": "Exchanges two VGPRs, with a field of m0 added to the number of each.",
    "ACCVGPR_MOV": "Copies one AGPR to another.", "ACCVGPR_READ": "Copies an AGPR to a VGPR.",
    "ACCVGPR_WRITE": "Copies a value to an AGPR.",
}  # fmt: skip

CONVERSIONS = {
    "CVT_HI": "Converts the high half of a register, {1.one}, to {0.one}.",
    "CVT_RPI": "Converts {1.one} to the nearest signed integer, with ties upward.",
    "CVT_FLR": "Converts {1.one} to {0.one}, rounding down and saturating.",
    "CVT_OFF": "Converts {1.one}, which counts sixteenths, to {0.one}.",
    "CVT_NORM": "Converts {1.one} to {0.one}, normalised so that 1.0 gives the largest.",
    "CVT_PKNORM": "Converts two {1} to packed {0}, normalised so that 1.0 gives the largest.",
    "CVT_PKRTZ": "Converts two {1} to packed {0}, rounding toward zero.",
    "CVT_PK_RTZ": "Converts two {1} to packed {0}, rounding toward zero.",
    "CVT_PKACCUM": "Converts {1.one} to {0.one}, and puts that in one byte of the result.",
    **{f"CVT_UBYTE{n}": f"Converts a register's unsigned byte {n} to {{0.one}}." for n in range(4)},
}  # fmt: skip

_CARRY = "SCC gets the carry."
_BORROW = "SCC gets the borrow."
_ZEROS = "Counts the leading zeros of {1.one}, or gives -1 for 0."
_SIGNS = "Counts the leading bits of {1.one} that equal its sign, or gives -1 if all do."
_WIDE = "Multiplies two {1} and adds {0.one}, and gives bit 64 of the sum too."

WHOLE_NAMES = {
    "S_ADD_U32": f"Adds two {{0}}. {_CARRY}", "S_ADDC_U32": f"Adds two {{0}} and SCC. {_CARRY}",
    "S_SUB_U32": f"Subtracts the second of two {{0}} from the first. {_BORROW}",
    "S_SUBB_U32": f"Subtracts the second of two {{0}}, and SCC, from the first. {_BORROW}",
    **{
        f"S_BFE_{name}": f"{BITS['BFE']} The second source has the offset, and from bit 16 the "
        "width."
        for name in ("U32", "I32", "U64", "I64")
    },
    "S_FLBIT_I32_B32": _ZEROS, "S_FLBIT_I32_B64": _ZEROS, "V_FFBH_U32": _ZEROS,
    "S_FLBIT_I32": _SIGNS, "S_FLBIT_I32_I64": _SIGNS, "V_FFBH_I32": _SIGNS,
    "V_MAD_U64_U32": _WIDE, "V_MAD_I64_I32": _WIDE,
    "V_SAD_U32": "Adds the absolute difference of two {0} to a third.",
    "V_LSHL_ADD_U64": "Shifts {0.one} left by up to 4 bits, and adds the third source.",
    "V_CVT_PK_U8_F32": "Converts {1.one} to {0.one}, and puts that in one byte of a third source.",
    "V_PK_MOV_B32": "Fills a pair of registers with one word from each of two pairs.",
    "V_NOP": "Does nothing, in the vector ALU.",
    "V_ILLEGAL": "Raises the exception for an illegal instruction. It is a word of zeros.",
    "S_CODE_END": "Pads the space after a program's last instruction. It must never run.",
    **{
        f"S_CBRANCH_VCC{test}": f"Jumps if {words} bit of vcc is set."
        for test, words in {"Z": "no", "NZ": "any"}.items()
    },
    **{
        f"S_CBRANCH_CDBG{flags}": f"Jumps if the debugger has set {words}."
        for flags, words in {
            "SYS": "the system's flag", "USER": "the user's flag",
            "SYS_OR_USER": "the system's flag or the user's",
            "SYS_AND_USER": "both the system's flag and the user's",
        }.items()
    },
    **{
        f"S_WAITCNT_{name}CNT": f"Waits until at most so many {words} are under way."
        for name, words in {
            "VS": "vector stores", "VM": "vector loads", "EXP": "exports",
            "LGKM": "scalar loads, messages and accesses to the data share",
        }.items()
    },
    "LDS_PARAM_LOAD": "Loads an attribute's three parameters into the lanes of each quad.",
    "LDS_DIRECT_LOAD": "Loads the value at the data share's address in m0 into every lane.",
    "DS_GWS_INIT": "Sets the count of a semaphore or barrier that all workgroups share.",
    "DS_GWS_SEMA_V": "Adds one to a semaphore that all workgroups share.",
    "DS_GWS_SEMA_P": "Waits for a semaphore that all workgroups share, and takes one from it.",
    "DS_GWS_SEMA_BR": "Releases a number of the waves that wait for a shared semaphore.",
    "DS_GWS_SEMA_RELEASE_ALL": "Releases all the waves that wait for a shared semaphore.",
    "DS_GWS_BARRIER": "Waits until a number of waves, of any workgroups, have reached a barrier.",
    "IMAGE_GATHER4H": "Loads one component of each of four texels in a row.",
    "SI_PC_ADD_REL_OFFSET": "Gives a symbol's address. It stands for `s_getpc_b64`, `s_add_u32` "
    "and `s_addc_u32`, which their relocations keep together.",
}  # fmt: skip
