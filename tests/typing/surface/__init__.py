"""One example of each construct, as a target that builds."""

from gpudsl import Target

from . import examples, hard_cases

TARGET = Target("surface", [examples, hard_cases])
