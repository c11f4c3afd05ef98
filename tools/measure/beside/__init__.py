"""Measures that each give the rows of a table, the first row being its heading."""
