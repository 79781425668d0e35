"""A party: the people of an evening, who stay linked while tables come and go.

arrival             coming to one, for the first time or after a crash
circle              one machine's room for the evening: its links, and the table of the moment
keeper, follower    its part as the host, who keeps the roll, or as a guest, who may have to take over
company, signer     what it says of its own people, and its signature for the next table
roll, picture       what follows from a roll, and how it is shown
results, talk       the checked games, and the chat
"""
