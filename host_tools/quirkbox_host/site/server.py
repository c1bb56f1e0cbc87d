"""Serves a built site from memory, so that no request can reach any other file."""

import socket
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import IPv4Address, IPv4Network
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any

import psutil

_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
# The likeliest home network first: the others are as often a VPN's or a container's.
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def lan_addresses() -> list[str]:
    """This computer's addresses on private networks."""
    is_up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    own = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in is_up and each.family == socket.AF_INET
    ]
    return [address for net in _HOME_NETWORKS for address in own if IPv4Address(address) in net]


class SiteServer(ThreadingTCPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], host: str, port: int) -> None:
        super().__init__((host, port), _Handler)
        self.files = files
        self.port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a phone may leave at any time
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    timeout = 30

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        """Returns the body that goes with it."""
        path = self.path.partition("?")[0].removeprefix("/")
        name = path + "index.html" if path[-1:] in ("", "/") else path
        body = self.server.files.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES[PurePosixPath(name).suffix])
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return body

    def log_message(self, *_: Any) -> None:
        pass
