"""A party: the people of an evening, who stay linked while tables come and go.

The room:
    arrival             coming to a party, for the first time or after a crash
    circle              one machine's room for the evening: its links, and all of these parts

Its parts:
    keeper, follower    being the host, who keeps the roll, or a guest, who may have to take over
    company, signer     what a machine says of its own people, and its signature for the next table
    venue               the table that it is at
    results, talk       the checked games, and the chat
    herald              what the player is told, and when

What follows from a roll alone:
    roll, door, picture
"""
