"""Controls, actions, plots and the theme, which every other part of the window uses."""
