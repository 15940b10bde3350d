"""The main window: its menus, bars and the services behind them."""
