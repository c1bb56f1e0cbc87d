"""Where the `quirkbox` command starts."""

import sys


def launch() -> int:
    try:
        # Loading the libraries takes long enough for a Ctrl-C to fall in it.
        from quirkbox_host.cli import main

        return main()
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    raise SystemExit(launch())
