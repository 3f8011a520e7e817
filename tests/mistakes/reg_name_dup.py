"""Two registers share an assembly name."""

import toy

from gpudsl import Register, RegisterClass, Target, i32
from gpudsl.syntax import Dialect

PC = Register("pc", 0)
LR = Register("pc", 1)  # error: register-name-dup
# right: LR = Register("lr", 1)
Special = RegisterClass([i32], [PC, LR])

TARGET = Target("case", [toy], dialect=Dialect())
