"""The words, operands and classes of the memory instructions, exports and interpolation."""
