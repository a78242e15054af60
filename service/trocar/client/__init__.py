"""A client for a Trocar server, which reconnects and resumes by itself."""

from trocar.client.asynchronous import AsyncClient
from trocar.client.synchronous import Client

__all__ = ["AsyncClient", "Client"]
