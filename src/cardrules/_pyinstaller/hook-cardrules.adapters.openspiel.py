"""The package's hook leaves NumPy out, and an app that imports only ``pyspiel`` has no other."""

hiddenimports = ["numpy"]
