"""Text with control codes: what it shows, in which order it is read, and where its pages end."""
