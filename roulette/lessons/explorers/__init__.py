"""What the lessons' explorers are made of. The explorers themselves are in units/."""
