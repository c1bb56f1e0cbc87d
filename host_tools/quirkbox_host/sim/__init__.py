"""The simulator: the firmware itself, on stand-in pins and a virtual clock.

paced, pico and the modules that they import also run under MicroPython, in the tests and on the
phone's site, so they keep to its subset of Python.
"""
