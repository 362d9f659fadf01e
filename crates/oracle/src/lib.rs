//! Naive reference searches, generators, the comparison and shrinking.
