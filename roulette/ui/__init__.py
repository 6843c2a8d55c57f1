"""The ipywidgets screens. They hold no rule: they ask and show."""
