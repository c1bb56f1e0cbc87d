"""The screens of Disciple Detective."""

from quirkbox.storage.settings import LARGE_TYPE

if False:  # for mypy
    from quirkbox.storage.settings import Settings
    from quirkbox.typedefs import Json

# Modules that `flow` needs. Importing them first splits its import into short steps.
STEPS = ("clues", "guesses")


def steps_of_mode(setup: "Json", settings: "Settings") -> "tuple[str, ...]":
    """What `flow` imports late, since only one mode needs it."""
    if setup["tracked"]:
        return ("entry", "slots", "large_answer" if settings[LARGE_TYPE] else "answer")
    return ("cribs", "crib_screen") + (("large_crib",) if settings[LARGE_TYPE] else ())
