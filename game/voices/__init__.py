"""Speech engines and the worker process that runs them."""
