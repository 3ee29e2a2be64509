"""What build.py does. It needs only the standard library, and is not part of the wheel."""
