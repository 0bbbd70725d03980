"""The Journey's map. A module named after a world offers paint(), which returns its page."""
