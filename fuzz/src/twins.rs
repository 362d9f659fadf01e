//! Readers that are slow and plain, for the real ones to be held to.

pub mod games;
pub mod judge;
