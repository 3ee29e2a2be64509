"""Reading what people type, and writing numbers as they read them."""
