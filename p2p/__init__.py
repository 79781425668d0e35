"""A table shared by machines: an I/O-free core, and the network and storage around it."""
