"""Deposits a built dataset on Zenodo."""
