"""Reports and worksheets, as self-contained pages and spreadsheets."""
