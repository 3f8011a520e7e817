"""The spellings that a description or a format 1 table has if it states none.

The first release built these in, so they must stay the defaults. No other module knows them.
"""

LITERAL_MARKER = "lit"
NEGATE = (("-", ""), ("neg(", ")"))
ABSOLUTE = (("|", "|"), ("abs(", ")"))
