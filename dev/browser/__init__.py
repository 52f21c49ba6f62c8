"Checks in Chromium, of the built site and of the course in Jupyter."
