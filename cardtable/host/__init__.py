"""Play Together: a table that guests join from their phones. It is loaded only for hosting."""
