"""`python -m gpudsl`."""

from gpudsl.cli import run

run()
