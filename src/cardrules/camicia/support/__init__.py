"""What only Camicia knows, beyond its rules. Each part is loaded when it is first used."""
