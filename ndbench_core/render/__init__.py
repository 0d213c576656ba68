"""Numbers, tables, figures and pages, as people see them."""
