"""A table's fingerprint as a few words to read aloud.

They are the same in every language, or two screens could not be compared, so most are loanwords.
"""

from p2p.charter import fingerprint

__all__ = ["WORDS", "in_words", "table_words"]

_SAID = 5
"""One for each of the fingerprint's first bytes, so 40 of its 64 bits."""
_LIST = """
acrobat album alarm alpaca amigo anorak antenna apollo aquarium arena aspirin astronaut atlas atom avocado
baby bagel ballet bamboo banana bandit banjo basket bazaar bikini bingo bison blazer bonbon bonsai boomerang
boxer bravo broccoli bronze buffet bungalow burger cabaret cactus camera camping canyon caramel casino cello
champion chaos cheddar chili clown cobra cocktail comet computer concert container cowboy croissant curry
delta diesel dingo diploma disco doctor dollar domino donut drama dynamo echo elephant espresso falafel
fanfare farmer festival fiesta fjord flamingo fossil foxtrot garage gazelle gecko giraffe gladiator golf
gondola gong gorilla graffiti guitar guru hamster harmonica helium hobby hockey horizon hotel husky igloo
jaguar jasmine jazz jeans joker judo jumbo jungle jupiter kangaroo karate kayak kebab ketchup kilo kimono
kiosk kiwi koala laser lasso lava lemonade leopard lexicon lotto lotus macaroni magnet mammoth mandolin
mango marathon marzipan mascara matador melody meteor mikado million monster moped mosaic mosquito motor
muffin museum mustang napoleon nectar neon ninja nougat oasis oboe octopus olive omega opera orange orbit
origami panda panorama panther papaya paprika parade passport pasta pelican penguin pharaoh piano picnic
pilot pirate pizza planet plasma poker polka poncho pony popcorn pudding puma puzzle pyramid quartz quiz
radar radio ravioli robot rodeo rugby rumba safari sahara salami salsa samba sandwich sardine saturn sauna
shampoo sheriff slalom sofa sombrero spaghetti sphinx studio sultan sushi tango taxi teddy tennis tiger
toast tofu tomato tornado tractor tsunami tuba tunnel turbo ukulele uniform vampire vanilla venus veranda
video viking villa vitamin volcano waffle whisky wombat yeti yoga zebra zeppelin zigzag zombie zoo
"""
WORDS = _LIST.split()


def in_words(hexadecimal: str) -> str:
    """For what `fingerprint` gives, such as a lobby's."""
    return " ".join(WORDS[byte] for byte in bytes.fromhex(hexadecimal.replace("-", ""))[:_SAID])


def table_words(table: bytes) -> str:
    """For a table's id. Its lobby showed the same, if it started as it stood."""
    return in_words(fingerprint(table))
