"""The instructions and registers of rv770. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_r600", cpu="rv770"), "rv770")
