"""Who may do what."""

import hashlib
import hmac
import ipaddress
from collections.abc import Mapping
from urllib.parse import urlsplit

from pydantic import SecretStr

from trocar.errors import ForbiddenError, UnauthorisedError
from trocar.settings import Settings


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def bearer_key(authorization: str | None) -> str | None:
    scheme, _, key = (authorization or "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def _matches(given: str | None, key: SecretStr | None) -> bool:
    if given is None or key is None:
        return False
    # Hashed first, so that not even the length shows in the time taken.
    digests = (
        hashlib.sha256(text.encode(errors="replace")).digest() for text in (given, key.get_secret_value().strip())
    )
    return hmac.compare_digest(*digests)


class Access:
    def __init__(self, settings: Settings) -> None:
        self._api_key, self._viewer_key = settings.api_key, settings.viewer_key
        if self._viewer_key and not self._api_key:
            raise ValueError("TROCAR_VIEWER_KEY alone would leave writing open to all. Set TROCAR_API_KEY too.")
        if self._api_key and not self._api_key.get_secret_value().strip():
            raise ValueError("TROCAR_API_KEY is blank. Set it to a long random text.")
        if not (self._api_key or settings.allow_no_key or is_loopback(settings.host)):
            raise ValueError(
                f"Listening on {settings.host} without a key would let anyone on the network in. "
                "Set TROCAR_API_KEY, or pass --allow-no-key."
            )
        self._loopback_only = not (self._api_key or settings.allow_no_key)

    def check_key(self, key: str | None, writes: bool) -> None:
        if self._api_key is None or _matches(key, self._api_key):
            return
        if not _matches(key, self._viewer_key):
            raise UnauthorisedError("The key is missing or wrong. Send `Authorization: Bearer KEY`.")
        if writes:
            raise ForbiddenError("The viewer key can only watch. Send the API key.")

    def check_origin(self, headers: Mapping[str, str]) -> None:
        """Keeps other sites' pages out, both those that call across origins and those that point their name here."""
        host, origin = headers.get("host", "localhost").lower(), headers.get("origin")
        # A proxy may rewrite Host, but then the browser's own word on the origin still holds.
        if origin and origin.lower().partition("://")[2] != host and headers.get("sec-fetch-site") != "same-origin":
            raise ForbiddenError("A web page from another origin may not call this server. Use the server's own page.")
        if self._loopback_only and not _names_loopback(host):
            raise ForbiddenError("A server without a key answers only as localhost. Use that, or set TROCAR_API_KEY.")


def _names_loopback(host_header: str) -> bool:
    try:
        return is_loopback(urlsplit(f"//{host_header}").hostname or "")
    except ValueError:
        return False
