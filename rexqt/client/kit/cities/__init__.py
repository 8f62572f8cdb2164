"""Queues, orders for new units and governors, for the games whose cities build."""
