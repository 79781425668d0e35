"""The games: pure state machines over public facts, behind the interface in `rules.game`."""
