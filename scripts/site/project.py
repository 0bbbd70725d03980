"""Where the project keeps things, and how a file's contents name it."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CONVERSIONS = ROOT / "build" / "site-cache"


class SiteError(Exception):
    """A fault in what the site is made from."""


def fingerprint(*parts: bytes) -> str:
    """The service worker knows these by their length."""
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(digests).hexdigest()[:10]
