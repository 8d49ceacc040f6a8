"""How large a world may be. The limits on texts and numbers stand with their definitions."""

MAX_FILE_BYTES = 16 * 2**20
MAX_TEXT_FILE_BYTES = 6 * 2**20  # more could not be parsed, and refused, in two seconds
MAX_WORLD_BYTES = 64 * 2**20
MAX_NESTING = 32  # tables and lists inside one another
MAX_LEVELS = 1000
MAX_MAP_SIDE = 512  # tiles
MAX_WORLD_TILES = 2**24  # in all maps together
MAX_PICTURE_SIDE = 2048  # pixels
MAX_ENTRIES = 50_000  # of each kind: characters, places, items, events and so on
