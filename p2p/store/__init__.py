"""What a machine keeps on disk: its tables in SQLite, a spare of each one in play, and record files."""

from p2p.store.database import FORMAT, BadStore, Store
from p2p.store.tables import TableData, TableState, TableSummary

__all__ = ["FORMAT", "BadStore", "Store", "TableData", "TableState", "TableSummary"]

Saved = TableSummary  # As released.
Standing = TableState  # As released.
Stored = TableData  # As released.
