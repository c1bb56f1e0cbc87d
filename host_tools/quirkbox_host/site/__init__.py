"""The static site: the simulator's page, with the firmware running in the browser. Internal."""
