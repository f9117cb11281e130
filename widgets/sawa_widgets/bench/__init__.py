"""The workbench: forms made from the content's types, beside a game's own preview."""
