"""Game records: reading, writing and replaying them."""
