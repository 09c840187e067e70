"""The collection, the library and the manual as static pages."""
