"""`python -m curtains`."""

from curtains.main import main

main()
