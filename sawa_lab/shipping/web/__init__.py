"""A game as a static site, in which Python runs under Pyodide."""
