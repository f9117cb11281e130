"""The championship: everything that happens between fights."""
