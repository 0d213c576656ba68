"""From logs to tables of numbers. Nothing here prints."""
