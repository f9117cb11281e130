"""The drawings of Sawa's Song. Each is a sprite, centred on the origin."""
