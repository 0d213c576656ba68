"""Who the judges are, what they say, and the judge that needs no key."""
