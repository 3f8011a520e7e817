"""The instructions and registers of r600. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_r600", cpu="r600"), "r600")
