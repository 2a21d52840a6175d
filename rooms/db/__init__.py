"""The few compiled queries and bulk writes."""
