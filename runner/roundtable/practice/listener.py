"""The loopback server that the browser extension posts to."""

import errno
import re
import socket
import threading
from collections.abc import Callable, Iterable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from roundtable.support.errors import JudgeError, explain

KNOWN_PORTS = (27121, 10043, 10045, 10042, 6174, 4244, 1327)
LARGEST_BODY = 16 << 20
_EXTENSION = r"(chrome|moz|safari-web)-extension://[\w-]+"
_LOOPBACK = r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?"


def _handler(
    take: Callable[[bytes], None], complain: Callable[[str], None]
) -> type[BaseHTTPRequestHandler]:
    one_at_a_time = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def refusal(self) -> tuple[HTTPStatus, str] | None:
            """A page can neither hide its origin nor send JSON without a leave we never give."""
            origin, length = self.headers.get("Origin"), self.headers.get("Content-Length", "")
            if origin is not None and not re.fullmatch(_EXTENSION, origin):
                return HTTPStatus.FORBIDDEN, f"it came from the web page {origin}"
            if not re.fullmatch(_LOOPBACK, self.headers.get("Host", "")):
                return HTTPStatus.FORBIDDEN, "it was addressed to another host"
            if self.headers.get_content_type() != "application/json":
                return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "it is not marked as application/json"
            if not re.fullmatch("[0-9]{1,30}", length):
                return HTTPStatus.LENGTH_REQUIRED, "it does not state its length"
            if int(length) > LARGEST_BODY:
                return (
                    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                    f"it is over the limit of {LARGEST_BODY >> 20} MiB",
                )
            return None

        def do_POST(self) -> None:
            status, why = self.refusal() or (HTTPStatus.OK, "")
            if not why:
                try:
                    body = self.rfile.read(int(self.headers["Content-Length"]))
                    with one_at_a_time:
                        take(body)
                except (JudgeError, OSError) as error:
                    status, why = HTTPStatus.BAD_REQUEST, explain(error)
            if why:
                complain(f"refused a request: {why}")
            self.send_response(status)
            self.send_header("Content-Length", "0")
            self.end_headers()

        def log_message(self, format: str, *args: object) -> None:
            """Refusals are reported above; the rest is noise."""

    return Handler


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a whole contest arrives at once
    daemon_threads = False

    def server_bind(self) -> None:
        """Without the base class's look-up of this machine's name."""
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def handle_error(self, request: object, client_address: object) -> None:
        """A client that hangs up early is no fault of ours."""


def listen(
    ports: Iterable[int], take: Callable[[bytes], None], complain: Callable[[str], None]
) -> ThreadingHTTPServer:
    """On the first port that is free."""
    for port in ports:
        try:
            return _Server(("127.0.0.1", port), _handler(take, complain))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise JudgeError(f"port {port}: {error.strerror}") from None
            complain(f"port {port} is taken")
    raise JudgeError(
        "no port is free; give another with --port, and add it in the extension's options"
    )
