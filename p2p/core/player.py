"""The released name of `secrets`."""

from p2p.core.secrets import PeerSecrets

Player = PeerSecrets
