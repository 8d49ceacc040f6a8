"""The village: its schedules, routes, work and gossip, and the scene that shows it."""
