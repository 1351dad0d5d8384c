"""Human deduction. Nothing here imports `search`, so no step can peek at the answer."""
