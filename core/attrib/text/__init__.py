"""From text to tokens and samples."""
