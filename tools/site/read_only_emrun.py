"""Runs emrun so that it only hands out files, and only to pages of its own origin.

On its own, emrun writes the body of a POST to any path, lists folders and lets every origin read its answers.
usage: read_only_emrun.py EMSCRIPTEN_FOLDER ARGUMENT...
"""

import importlib
import os
import re
import sys
from http import HTTPStatus

sys.path.insert(0, sys.argv[1])
emrun = importlib.import_module("emrun")

METHODS = ("GET", "HEAD")
# Any other name that leads here belongs to a site that has pointed its DNS at this computer.
LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)


class ReadOnlyHandler(emrun.HTTPHandler):
    def parse_request(self):
        """Every request passes through here, before the handler of its method is looked up."""
        if not super().parse_request():
            return False
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not LOOPBACK_HOST.fullmatch(hosts[0]):
            self.send_error(HTTPStatus.FORBIDDEN)
            return False
        if self.command not in METHODS:
            self.send_error(HTTPStatus.METHOD_NOT_ALLOWED)
            return False
        return True

    def send_head(self):
        """emrun sees the names of files alone, since it would list a folder or redirect to it."""
        self.path = self.path.partition("?")[0]
        if self.path.endswith("/"):
            self.path += "index.html"
        if not os.path.isfile(self.translate_path(self.path)):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        return super().send_head()

    def send_error(self, code, message=None, explain=None):
        """Leaves out the message, in which emrun gives the file's path on this computer."""
        super().send_error(code)

    def send_header(self, keyword, value):
        if not keyword.lower().startswith(("access-control-", "cross-origin-")):
            super().send_header(keyword, value)

    def end_headers(self):
        # Without this, another page could still load a file as a script or a picture.
        super().send_header("Cross-Origin-Resource-Policy", "same-origin")
        super().send_header("Allow", ", ".join(METHODS))
        super().end_headers()


emrun.HTTPHandler = ReadOnlyHandler
sys.exit(emrun.main(sys.argv[2:]))
