"""Content as spreadsheets: CSV, xlsx and ods."""
