"""The encoders that run on this machine. Remote models are in `llm`."""
