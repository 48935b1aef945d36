format: 1
rules:
  far: speed +
