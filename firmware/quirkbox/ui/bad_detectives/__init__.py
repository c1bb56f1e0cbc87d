"""The screens of Bad Detectives."""

# Modules that `flow` needs. Importing them first splits its import into short steps.
STEPS = ("play", "entry")
