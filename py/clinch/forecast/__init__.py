"""Where a grapple is heading: a Markov chain built from the resolvers. See docs/forecast.md."""
