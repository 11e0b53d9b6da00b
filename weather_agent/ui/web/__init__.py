"""The web page. Streamlit runs `page.py` from the top on every click."""
