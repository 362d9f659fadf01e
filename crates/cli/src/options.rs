//! The options that several commands share.

pub(crate) mod limits;
pub(crate) mod moves;
pub(crate) mod seed;
pub(crate) mod solution;
