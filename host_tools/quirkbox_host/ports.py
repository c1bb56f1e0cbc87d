"""What the two commands that serve a page share."""

import errno
import os
from typing import Annotated

import typer

from quirkbox_host.errors import UserError

LOOPBACK = "127.0.0.1"

PortOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="The port to serve on. 0 takes any free one."),
]


def unusable(port: int, error: OSError) -> UserError:
    cause = os.strerror(error.errno or 0)
    if error.errno == errno.EADDRINUSE:
        cause = "another program has it"
    return UserError(f"Cannot serve on port {port}: {cause}. Choose another with --port.")
