"""Differential testing: runs generated cases in glame and in Octave, and compares the results."""
