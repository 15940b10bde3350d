"""The base classes that every game's controller, model, view and panel build on."""
