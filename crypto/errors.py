"""The one error that outside data can cause here."""


class Invalid(ValueError):
    """A wrong length, a bad encoding, or a proof that does not hold."""
