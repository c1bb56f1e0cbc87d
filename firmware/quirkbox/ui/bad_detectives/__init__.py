"""The screens of Bad Detectives."""

if False:  # for mypy
    from quirkbox.storage.settings import Settings
    from quirkbox.typedefs import Json

# Modules that `flow` needs. Importing them first splits its import into short steps.
STEPS = ("play", "entry")


def steps_of_mode(setup: "Json", settings: "Settings") -> "tuple[str, ...]":
    return ()
