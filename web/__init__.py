"""Seats for phones: a small web server, and a page that draws whatever a presenter shows.

phones              the face to the layer above: it stands between the client and the laptop's screen
guests, sharing     who is on which phone, and whose seat is whose
house               what the phones of one party have in common
visitor, sitting    one phone, and its presenter
views/              what a phone is shown, as frozen data
taps, messages      what it may send back
delta, outbox       what goes over the wire
server, gate        HTTP and the WebSocket, and the port below them
page/, art/         the files that are served
report/             the page to send, which is drawn with the same art
"""
