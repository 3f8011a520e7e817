"""The instructions and registers of gfx900. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_gcn", cpu="gfx900"), "gfx900")
