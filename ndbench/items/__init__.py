"""What is sent to models and judges: the releases, their schema and their samples."""
