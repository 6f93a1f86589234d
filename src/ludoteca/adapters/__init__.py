"""The games behind other libraries' interfaces. Each adapter needs an extra."""
