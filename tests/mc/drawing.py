"""Drawing valid instructions from a model, and encoding them without the engine."""

import functools

from gpudsl.model.expr import evaluate
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Names,
    Number,
    OneOf,
    RegisterName,
    Require,
    Seq,
)  # fmt: skip

ATTEMPTS = 20_000


class Clash(Exception):
    pass


class Drawer:
    def __init__(self, model, features, random):
        self.model, self.features, self.random = model, features, random
        self.codes = functools.cache(self.codes_of)

    def codes_of(self, class_name, bits):
        found = self.model.codes_of(class_name, self.features)
        return [code for register, code in found if bits in (None, register.bits)]

    def draw(self, variant):
        """The bytes of one instruction with random operands; None if none was found."""
        form = self.model.forms[variant.form]
        self.operands = {operand.name: operand for operand in self.model.operands_of(form)}
        for attempt in range(ATTEMPTS):
            self.fields = {name: self.default(o) for name, o in self.operands.items()}
            self.fields.update((trailer.field, 0) for trailer in form.encoding.trailers)
            self.stored, self.waiting = {}, [rule.condition for rule in form.rules]
            self.sized, self.eagerness = [], 0.5 if attempt % 4 < 3 else 0.1
            try:
                for index in form.syntax:
                    self.visit(self.model.syntaxes[index])
                self.finish()
                return self.encode(form.encoding, form.encoding.written(variant.value))
            except Clash:
                continue
        return None

    def default(self, operand):
        if operand.register:
            codes = self.model.register_named[operand.register].codes
            return codes[0].value if codes else 0
        return (operand.default or 0) % (1 << (operand.bits or 64))

    def value(self, expr):
        return evaluate(expr, self.fields, self.features)

    def store(self, field, value, mask=-1):
        if (self.fields.get(field, 0) ^ value) & mask & self.stored.get(field, 0):
            raise Clash
        self.fields[field] = self.fields.get(field, 0) & ~mask | value & mask
        self.stored[field] = self.stored.get(field, 0) | mask

    def place(self, pieces, value, unless_stored=False):
        for piece in pieces:
            mask = (1 << piece.width) - 1 << piece.low
            mask &= ~self.stored.get(piece.field, 0) if unless_stored else -1
            self.store(
                piece.field, (~value if piece.invert else value) >> piece.at << piece.low, mask
            )

    def visit(self, node):
        random = self.random
        match node:
            case Seq():
                for item in node.items:
                    self.visit(item)
            case OneOf():
                self.visit(random.choice(node.items))
            case Group():
                for index, item in enumerate(node.items):
                    if index in node.always or random.random() < self.eagerness:
                        self.visit(item)
                for default in node.defaults:
                    self.place(default.place, default.value, unless_stored=True)
            case Assign():
                self.place(node.place, node.value)
            case Names():
                self.place(node.place, random.choice(node.names).value)
            case Number() if not node.float_type:
                value = random.choice([node.low, node.high, random.randint(node.low, node.high)])
                self.place(node.place, (value - node.bias) // node.scale)
            case Require():
                self.waiting.append(node.condition)
            case RegisterName() if not self.operands[node.operand].register:
                if node.bits is None:
                    self.register(node.operand, None)
                else:
                    self.sized.append(node)
            case Constant():
                constants = self.model.constants[self.operands[node.operand].constants]
                if (slot := constants.literal) and (not constants.inline or random.random() < 0.3):
                    self.store(node.operand, slot.code)
                    if slot.field not in self.stored:
                        self.store(slot.field, random.choice([1, 0x1234, 0x7FFF]))
                else:
                    self.store(node.operand, random.choice(constants.inline).code)

    def register(self, name, bits):
        if not (codes := self.codes(self.operands[name].register_class, bits)):
            raise Clash
        self.store(name, self.random.choice(codes))

    def finish(self):
        for node in self.sized:
            self.register(node.operand, self.value(node.bits))
        for name, operand in self.operands.items():
            if operand.tied_to:
                self.fields[name] = self.fields[operand.tied_to]
            elif operand.predicate is not None and operand.constants is None:
                self.waiting.append(operand.predicate)
        if not all(map(self.value, self.waiting)):
            raise Clash

    def encode(self, encoding, word):
        order = "big" if self.model.dialect and self.model.dialect.big_endian else "little"
        held = dict.fromkeys(self.fields, 0)
        for piece in encoding.pieces:
            field, mask = self.fields[piece.field], (1 << piece.width) - 1
            word |= ((~field if piece.invert else field) >> piece.low & mask) << piece.at
            held[piece.field] |= mask << piece.low
        data = word.to_bytes(encoding.size, order)
        for trailer in encoding.trailers:
            held[trailer.field] = -1
            if self.value(trailer.when):
                data += self.fields[trailer.field].to_bytes(trailer.size, order)
        implied = dict(encoding.implied)
        for name, mask in self.stored.items():
            if (self.fields[name] ^ implied.get(name, 0)) & mask & ~held[name]:
                raise Clash
        return data
