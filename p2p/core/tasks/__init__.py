"""The kinds of step in a log. Each knows who owes an entry, how to write and check one, and what follows."""
