"""Serves a folder to this machine only."""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

HOST = "127.0.0.1"


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A closed tab is no fault.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/play-web", usage="%(prog)s [PORT]")
    parser.add_argument("folder", help=argparse.SUPPRESS)
    parser.add_argument("port", type=int, nargs="?", default=8436)
    arguments = parser.parse_args()
    try:
        server = ThreadingHTTPServer((HOST, arguments.port),
                                     partial(Handler, directory=arguments.folder))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot use port {arguments.port} ({error}). Name another: scripts/play-web PORT")
    print(f"Gemline is at http://{HOST}:{server.server_port}/ until Ctrl+C.", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
