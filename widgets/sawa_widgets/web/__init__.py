"""The stage in a static web page, where Python runs in a worker under Pyodide."""
