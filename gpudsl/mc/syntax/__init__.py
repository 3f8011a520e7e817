"""One instruction: text to operands and back."""
