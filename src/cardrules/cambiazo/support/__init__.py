"""What only Cambiazo knows, beyond its rules. Each part is loaded when it is first used."""
