"""A compiled target as frozen plain data. Import each name from the module that defines it."""
