"""Seats for phones: a small web server, and a page that draws whatever a presenter shows."""
