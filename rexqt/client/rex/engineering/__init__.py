"""Laying road, rail, canal, mines and detectors, and destroying what was built."""
