"""The two servers that host a live game: JupyterLab and Voila."""
