"""The formats of the vector ALU: its words, operands and instruction classes."""
