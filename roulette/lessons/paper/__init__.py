"""Questions on paper: each lesson's worksheet, the end-of-unit test, and a handout of any other lesson."""
