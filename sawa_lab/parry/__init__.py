"""What only Ashen Parry needs of the lab."""
