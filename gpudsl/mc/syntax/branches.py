"""Where a branch leads, and its text where that shows the address and not the distance."""

from __future__ import annotations

from collections.abc import Iterator

from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.syntax.columns import Spell, printed_as, speller
from gpudsl.mc.syntax.printer import Shown, integer_text, printed_leaves, printer
from gpudsl.model.syntax import Number, Seq
from gpudsl.model.syntax_queries import numbers_in, shows_address, with_mnemonic
from gpudsl.model.types import signed


def depends_on_address(opcode: Opcode) -> bool:
    """Whether its text may differ from one address to another."""
    items = (item for each in (opcode, *opcode.aliases) for item in each.scope.syntax)
    return any(opcode.machine.once(("address", item), shows_address, item) for item in items)


def targets(opcode: Opcode, word: int, address: int) -> Iterator[tuple[Number, int]]:
    """Each distance that a word at this address prints, and the address to which that leads."""
    scope, codec = opcode.scope, opcode.codec
    if not scope.machine.once(("is branch", scope), _is_branch, scope):
        return
    state = codec.state(word)
    trailers = (each for each in codec.encoding.trailers if scope.function(each.when)(state))
    end = address + codec.size + sum(trailer.size for trailer in trailers)
    for leaf in printed_leaves(scope, Seq(scope.syntax), state):
        for node in numbers_in(leaf):
            if node.pc_relative:
                place = scope.bits(node.place)
                raw = place.gather(state)
                raw = signed(raw, place.width) if node.signed or node.low < node.bias else raw
                distance = (raw * node.scale + node.bias) * node.pc_relative
                yield node, signed((address if node.from_start else end) + distance, 64)


def _is_branch(scope: FormScope) -> bool:
    return any(node.pc_relative for item in scope.syntax for node in numbers_in(item))


def text_at(opcode: Opcode, word: int, address: int) -> str:
    """The text of a word that the opcode's speller has found to fit."""
    opcode = printed_as(opcode, word)
    shown = {
        node.place[0].field: Shown(integer_text(node, target), False)
        for node, target in targets(opcode, word, address)
        if node.address
    }
    scope = opcode.scope
    text = printer(scope, Seq(scope.syntax))(opcode.codec.state(word), shown)
    return with_mnemonic(opcode.mnemonic, text or "").rstrip()


def speller_at(opcode: Opcode, address: int) -> Spell:
    spell = speller(opcode)
    if not depends_on_address(opcode):
        return spell
    return lambda mnemonic, word: spell(mnemonic, word) and text_at(opcode, word, address)
