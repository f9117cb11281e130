"""The sandbox: set a fight up, play it, and take it apart."""
