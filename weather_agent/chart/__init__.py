"""The meteogram, for the page and for notebooks: HTML and SVG that need no script or font.

`marks` says what is drawn, `canvas` and `frame` where, and `meteogram` draws it.
"""
