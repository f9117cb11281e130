"""What `sawa serve` shares with the games that it runs, and with the pages that it serves."""
