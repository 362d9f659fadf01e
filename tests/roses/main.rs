//! The `roses` crate, as its callers see it.

#[path = "../contract.rs"]
mod contract;
mod corpus;
mod course;
mod cut_short;
mod differential;
mod garden;
mod large;
