"""The screens of Disciple Detective."""

if False:  # for mypy
    from quirkbox.typedefs import Json

# Modules that `flow` needs. Importing them first splits its import into short steps.
STEPS = ("clues", "guesses")


def steps_of_mode(setup: "Json") -> "tuple[str, ...]":
    """What `flow` imports late, since only one mode needs it."""
    return ("answer", "entry") if setup["tracked"] else ("cribs", "crib_screen")
