"""Text to class probabilities, on ONNX Runtime."""
