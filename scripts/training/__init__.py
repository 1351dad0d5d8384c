"""Train the network that reads cells. docs/photos.md says how."""
