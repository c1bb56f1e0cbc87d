"""The one reader of tables and boards files, and its messages. Internal."""
