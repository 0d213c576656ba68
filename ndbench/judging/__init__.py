"""Who the judges are, how they are asked, and how their verdicts are read."""
