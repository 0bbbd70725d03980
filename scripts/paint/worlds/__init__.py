"""One module a painting. Each offers paint(), which returns the finished picture."""
