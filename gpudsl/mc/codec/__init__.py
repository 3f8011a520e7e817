"""One instruction: operands to bits and back."""
