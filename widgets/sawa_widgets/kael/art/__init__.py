"""A grey office of the damned. Only cards, Kael and corruption have colour."""
