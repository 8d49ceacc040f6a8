"""The one kind of error that is meant for a person."""


class HearsayError(ValueError):
    """Something cannot be done. The message gives the cause and the remedy, and needs no trace."""
