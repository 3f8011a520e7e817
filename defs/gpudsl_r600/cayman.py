"""The instructions and registers of cayman. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_r600", cpu="cayman"), "cayman")
