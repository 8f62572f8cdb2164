"""The scripted players of `tedium.py`."""
