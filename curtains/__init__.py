"""The `curtains` command: arguments, wiring and terminal output."""
