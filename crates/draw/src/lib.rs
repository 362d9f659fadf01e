//! Pictures of puzzles and their solutions, for terminals and as SVG.
