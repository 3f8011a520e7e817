"""The instructions and registers of sm_89. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_nvptx", cpu="sm_89"), "sm_89")
