"""The engine's codes and cards as sentences in the chosen language."""
