"""The HTTP layer. `app.create_app` puts it together."""
