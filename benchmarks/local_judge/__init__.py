"""The calibration, accuracy and speed of ndbench/local."""
