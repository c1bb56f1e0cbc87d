"""Learn: the screens behind # on the start screen."""
