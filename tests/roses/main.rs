//! The roses solver against the reference.

mod differential;
mod stages;
