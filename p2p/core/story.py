"""The released name of `shown`."""

from p2p.core.shown import ShownLog

Story = ShownLog
