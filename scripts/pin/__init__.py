"""Pins a release: has its own code write the records and profiles that every later version must open.

The tests read the fixtures with `course`, `material` and `coverage`, so those run under both versions.
"""
