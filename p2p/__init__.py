"""A table shared by machines: an I/O-free core, and the network and storage around it.

The face to the layers above:
    intents, updates    what a player asks for, and what she is told
    client, thread      the machine that answers, on asyncio or on a thread of its own
    profile             its folder
    verify, audit       checking a record, and the raw values behind a step
    forging/            trying to cheat on a copy of a record
    trails              what the log shows of one card or roll
    standings           who leads the evening, by checked tables
    doctor              checking the network

Behind it:
    rooms/              a lobby, a started table or a party, on a real machine
    net/                finding machines, and links to them
    store/, files       the disk
    core/               one machine's side of a game, with no I/O

The formats that machines and files share:
    wire, versions, charter, places, messages, seat_messages, party_messages, admission, record

The bounds on what others send:
    limits, text, rates, recent

And whole sentences for the errors of the system, and for what is wrong with a peer's bytes:
    causes, flaws
"""
