"""The nodes and patterns of the memory instructions."""
