"""`python -m gpudsl`."""

from gpudsl.cli import main

main()
