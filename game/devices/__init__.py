"""Keyboard, mouse, controller and loudspeakers."""
