"""The boards in the formats that other collections of results take."""
