"""The static site: lessons as plain pages, and the table, the Lab and the demo on JupyterLite."""
