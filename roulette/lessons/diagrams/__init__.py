"""Trees, Venn diagrams, tables and small charts, as HTML that needs no script, for a screen or for paper."""
