"""How instructions are written and encoded: their words, operands and classes."""
