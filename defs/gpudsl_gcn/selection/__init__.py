"""The patterns that select instructions, beyond their own."""
