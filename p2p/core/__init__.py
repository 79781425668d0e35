"""The table without I/O: given messages, intents and the time, it returns what to store and to send."""
