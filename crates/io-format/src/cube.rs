//! The formats of the game Cube.
