"""The screens of Disciple Detective."""

# Modules that `flow` needs. Importing them first splits its import into short steps.
STEPS = ("play", "clues", "entry")
