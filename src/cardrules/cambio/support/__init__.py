"""What only Cambio knows, beyond its rules. Each part is loaded when it is first used."""
