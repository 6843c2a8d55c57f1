"""Our nine lessons. Each folder has one lesson's explorers, and the questions of its worksheet and test."""
