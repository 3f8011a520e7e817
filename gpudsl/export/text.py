"""An author's names and words, made safe to stand in generated source."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from gpudsl.model.target import Model

C_RESERVED = frozenset(
    """alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class compl concept const consteval constexpr constinit const_cast continue co_await
    co_return co_yield decltype default delete do double dynamic_cast else enum explicit export
    extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq
    nullptr operator or or_eq private protected public register reinterpret_cast requires restrict
    return short signed sizeof static static_assert static_cast struct switch template this
    thread_local throw true try typedef typeid typename union unsigned using virtual void volatile
    wchar_t while xor xor_eq assert errno linux unix stdin stdout stderr NULL EOF NAN INFINITY
    DOMAIN OVERFLOW UNDERFLOW BUFSIZ NDEBUG SIZE_MAX INT_MAX INT_MIN UINT_MAX""".split()  # noqa: SIM905
)
"""The keywords of C and C++, and the macros that their headers commonly define."""


def file_stem(model: Model) -> str:
    """The target's name as that of a file in the output folder."""
    return re.sub(r"[^\w.+-]+", "_", model.name).lstrip(".") or "target"


def identifier(name: str) -> str:
    """`name` in ASCII letters, digits and underscores, with no digit first."""
    word = re.sub(r"\W", "_", name, flags=re.ASCII)
    return word if word[:1].isalpha() or word[:1] == "_" else f"_{word}"


class Identifiers:
    """Gives out identifiers that differ from each other and from reserved words, by adding `_`."""

    def __init__(self, reserved: Callable[[str], bool]) -> None:
        self._reserved = reserved
        self._taken: set[str] = set()

    def fresh(self, name: str) -> str:
        word = stem = identifier(name)
        count = 0
        while word in self._taken or (not count and self._reserved(word)):
            count += 1
            word = f"{stem}_{count if count > 1 else ''}"
        self._taken.add(word)
        return word

    def each(self, names: Iterable[str]) -> dict[str, str]:
        return {name: self.fresh(name) for name in names}


def c_bytes(text: str) -> bytes:
    """The bytes that C holds for a text."""
    return text.encode(errors="backslashreplace")


def c_string(text: str | bytes) -> str:
    """A C string literal. `?` is escaped, since two of them start a trigraph."""
    data = c_bytes(text) if isinstance(text, str) else text
    plain = (chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in data)
    return f'"{"".join(plain)}"'


def one_line(text: str) -> str:
    """Text that cannot end, or continue, the `//` or `/* */` comment that it stands in."""
    words = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return words.replace("*/", "* /").replace("/*", "/ *").replace("??", "? ?").rstrip("\\ ")
