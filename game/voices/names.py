"""What the engines are called. It imports nothing, so that `hearsay --help` can list them."""

AUTO = "auto"
ENGINE_NAMES = ("espeak", "system", "piper", "polly")
