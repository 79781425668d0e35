"""Every limit on what phones may do, each well above a party's use. docs/phones.md lists them."""

GUESTS = 18
"""The party allows a machine only a few more people and bots than this."""
CONNECTIONS = 192
CONNECTIONS_PER_ADDRESS = 48
CONNECTION_SECONDS = 30.0
"""For one that has not become a WebSocket."""
SOCKETS = 64
SOCKETS_PER_PHONE = 4
MESSAGE_BYTES = 4096
HEARTBEAT_SECONDS = 20.0
FORMER_TOKENS = 64
WORK_SHARE = 0.25
"""Of the laptop's time, for one phone's messages."""
WORK_AHEAD_SECONDS = 0.5
"""A phone may use the share of so much time in advance. After that its messages wait."""

# Rates, as a burst and then so many a second.
MESSAGE_RATE = (120, 40.0)
REQUEST_RATE_PER_ADDRESS = (2000, 200.0)
JOIN_RATE = (40, 0.5)
CHAT_RATE = (5, 1.0)
