"""ELF in and out, and linking."""
