"""Content as spreadsheets: CSV and xlsx."""
