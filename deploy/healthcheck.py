"""A container's health check: exits with 0 while the server in the same container is ready."""

import os
import ssl
import sys
from http.client import HTTPConnection, HTTPSConnection

port = int(os.environ.get("TROCAR_PORT") or 8000)
connection = HTTPConnection("127.0.0.1", port)
if os.environ.get("TROCAR_TLS_CERT"):
    # The certificate names the server as its clients know it, not as loopback.
    unverified = ssl.create_default_context()
    unverified.check_hostname, unverified.verify_mode = False, ssl.CERT_NONE
    connection = HTTPSConnection("127.0.0.1", port, context=unverified)
connection.request("GET", "/readyz")
sys.exit(connection.getresponse().status != 200)
