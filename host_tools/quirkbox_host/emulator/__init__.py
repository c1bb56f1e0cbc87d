"""The box on an emulated RP2040, under a stock runtime. Needs the `emulator` extra.

All times here are emulated milliseconds since power-on, so a run repeats exactly.
"""
