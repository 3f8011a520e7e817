"""An alias leaves out an operand and gives it no value."""

import toy

from gpudsl import Alias, Target
from gpudsl.syntax import Dialect

INC = Alias(toy.ADDI, "inc $dst, $a")  # error: alias-operand
# right: INC = Alias(toy.ADDI, "inc $dst, $a", b=1)

TARGET = Target("case", [toy], dialect=Dialect())
