"""From a request to its reply, with no HTTP. It runs in the server, in workers and in the command."""
