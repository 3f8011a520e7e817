"""A line of GCN assembly as the Python that a user would write for it, by rules of thumb.

It knows nothing of the model, so that it is a second opinion on what the parameters are.
"""

import re

_KEYWORD = re.compile(r"(\w+):(.+)|((?:\w+cnt|depctr_\w+|inst\w+))\((.+)\)")
_FLAG = re.compile(r"gds|sc[01]|row_(half_)?mirror")
_NUMBER = re.compile(r"-?(0x[0-9a-f]+|\d+|\d+\.\d+)")
_REGISTER = re.compile(r"([vsa]|ttmp)(?:(\d+)|(\[\d+:\d+\]))(\.[lh])?")
_SPECIAL = re.compile(r"(vcc|exec|flat_scratch|xnack_mask|tba|tma)(_lo|_hi)?|m0|null|src_\w+|off")


def split(text):
    """At the commas and spaces outside brackets, each word with whether a comma is before it."""
    words, depth, start, comma = [], 0, 0, False
    for at, character in enumerate(text + " "):
        depth += (character in "([") - (character in ")]")
        if not depth and character in " ,":
            if at > start:
                words.append((text[start:at], comma))
                comma = False
            start, comma = at + 1, comma or character == ","
    return words


def value(text):
    if _NUMBER.fullmatch(text) or _SPECIAL.fullmatch(text) or text[0] == '"':
        return text
    if found := _REGISTER.fullmatch(text):
        return f"{found[1]}{found[3] or f'[{found[2]}]'}{found[4] or ''}"
    if text[0] == "-":
        return f"-{value(text[1:])}"
    if text[0] == "|":
        return f"abs{'_' * bool(_NUMBER.fullmatch(text[1:-1]))}({value(text[1:-1])})"
    if found := re.fullmatch(r"(\w+\(|\[)(.*)([)\]])", text):
        return found[1] + ", ".join(value(word) for word, _ in split(found[2])) + found[3]
    return repr(text)


def python(line):
    (mnemonic, _), *words = split(line)
    operands, modifiers = [], []
    for index, (word, comma) in enumerate(words):
        if word in ("|", "::"):
            continue
        first = index == 0 and not _FLAG.fullmatch(word)
        if found := _KEYWORD.fullmatch(word):
            modifiers.append(f"{found[1] or found[3]}={value(found[2] or found[4])}")
        elif first or comma or any(later for _, later in words[index:]):
            operands.append(repr(word) if first and mnemonic == "exp" else value(word))
        else:
            modifiers.append(f"{word}=True")
    return f"{mnemonic}({', '.join(operands + modifiers)})"
