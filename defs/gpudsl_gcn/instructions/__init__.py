"""What each instruction is, once for all generations."""
