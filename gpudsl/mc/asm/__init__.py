"""A program: source, layout and fixups in; sections out."""
