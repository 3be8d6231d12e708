"""The pages: their templates, scripts and styles, and the report as a PDF."""
