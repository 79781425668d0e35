"""Sockets, TLS and zeroconf, on asyncio."""
