"""What `studio/build` does. It needs only Python's own library, pip and Node.js."""
