"""The other ways in which PTX spells what an instruction of the description does.

`add.u32` is `add.s32`, `ld.f32` is `ld.b32`, and qualifiers may come in any order.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

ACCESSES = ("ld", "st", "atom", "red")
TYPE = re.compile(r"([busf])(8|16|32|64|128)")

_SAME = {"shared::cta": "shared", "param::entry": "param", "param::func": "param"}
_UNSIGNED = {"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}
_ORDERS = ("weak", "volatile", "mmio", "relaxed", "acquire", "release", "acq_rel", "sc")
_SCOPES = ("cta", "cluster", "gpu", "sys")
_SPACES = ("global", "shared", "shared::cluster", "local", "const", "param")
_VECTORS = ("v2", "v4", "v8")
_HINT = re.compile(r"weak|uni|nc|c[agsv]|lu|w[bt]|L1::\w+|L2::(\d+B|evict_\w+)")
_ROUNDING = re.compile(r"r[nzmp]i?|approx|full")


def _rank(word: str) -> tuple[int, int]:
    """Where a qualifier of an access stands in the description."""
    for rank, group in enumerate((_ORDERS, _SCOPES, _SPACES)):
        if word in group:
            return rank, group.index(word)
    return (5 if TYPE.fullmatch(word) or "f16" in word else 4 if word in _VECTORS else 3), 0


def _in_order(root: str, words: Sequence[str]) -> list[str]:
    words = [_SAME.get(word, word) for word in words]
    if root in (*ACCESSES, "fence"):
        return [root, *sorted(words, key=_rank)]
    if root in ("bar", "barrier") and "cluster" not in words:
        plain = [word for word in words if word not in ("cta", "aligned")]
        return ["bar" if "aligned" in words else root, *plain]
    if root in ("setp", "set"):
        return [root, *(_UNSIGNED.get(word, word) for word in words)]
    if root == "bra":
        return [root, "uni"]
    if root == "ldu":
        return ["ld", *words]
    rounding = [word for word in words if _ROUNDING.fullmatch(word)]
    if root == "mad" and rounding:
        root = "fma"
    if root in ("ldmatrix", "stmatrix"):
        ranks = {"s": 0, "a": 1, "m": 2, "x": 3, "t": 4}
        return [root, *sorted(words, key=lambda w: 5 if w in _SPACES else ranks.get(w[0], 6))]
    first = [*rounding, *(word for word in words if word == "ftz")]
    return [root, *first, *(word for word in words if word not in first)]


def _retyped(words: Sequence[str]) -> Iterator[list[str]]:
    """With other types that give the same bits."""
    root, said = words[0], set(words)
    if not (last := TYPE.fullmatch(words[-1])):
        return
    kind, bits = last.groups()
    kinds = ""
    if root in ("mov", "selp", "ld", "st") or (root == "atom" and said & {"exch", "cas"}):
        kinds = "bu"
    elif kind == "f":
        kinds = ""
    elif root == "setp" and said & {"eq", "ne"}:
        kinds = "b"
    elif root in ("add", "sub", "addc", "subc", "neg") or "lo" in said and "24" not in root:
        kinds = "" if "sat" in said or root == "dp2a" else "su"
    elif (root == "shr" and kind == "b") or (root in ("atom", "red") and "add" in said):
        kinds = "u"
    elif root == "redux" and "add" in said:
        kinds = "s"
    elif root == "cvt" and len(words) == 3 and (to := TYPE.fullmatch(words[1])) and to[1] != "f":
        if int(to[2]) > int(bits):
            yield [root, f"{kind}{to[2]}", words[2]]
        else:
            yield [root, f"u{to[2]}", f"u{bits}"] if to[2] != bits else ["mov", f"b{bits}"]
    yield from ([*words[:-1], f"{other}{bits}"] for other in kinds)


@lru_cache(maxsize=4096)
def spellings(word: str, any_order: bool) -> tuple[str, ...]:
    """The word itself, then its equals, then those without its hints to caches.

    With `any_order`, at last those without its memory ordering.
    """
    root, *qualifiers = word.split(".")
    ways = [[root, *qualifiers], _in_order(root, qualifiers)]
    if root in (*ACCESSES, "ldu", "ret", "brx"):
        ways.append([each for each in ways[-1] if not _HINT.fullmatch(each)])
    if any_order and root in ACCESSES:
        ways.append([each for each in ways[-1] if each not in (*_ORDERS, *_SCOPES)])
    found = (".".join(each) for way in ways for each in (way, *_retyped(way)))
    return tuple(dict.fromkeys(found))
