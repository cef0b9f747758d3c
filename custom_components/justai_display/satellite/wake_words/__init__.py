"""The microWakeWord models that browsers listen with."""
