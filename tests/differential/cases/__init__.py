"""The generators of cases, one module for each kind."""
