"""The instructions and registers of tahiti. Written by gpudsl: do not edit."""

import gpudsl.builders

gpudsl.builders.populate(globals(), gpudsl.load("gpudsl_gcn", cpu="tahiti"), "tahiti")
