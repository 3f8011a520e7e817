"""The instructions and registers of sm_70. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_nvptx", cpu="sm_70"), "sm_70")
