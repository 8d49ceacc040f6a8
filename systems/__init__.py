"""The rules: esper processors and pure functions. Nothing here touches the outside."""
