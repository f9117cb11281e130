"""The stage in JupyterLab and Voila, through anywidget and ipycanvas."""
