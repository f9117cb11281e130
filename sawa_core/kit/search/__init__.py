"""A bot for any game, which looks ahead in copies that tell it no secret and no future roll."""
