"""All that the lab needs of a game, made from no more than its rules and its tactics."""
