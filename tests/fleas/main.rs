//! The fleas solver against the reference.

#[path = "../contract.rs"]
mod contract;
mod corpus;
mod cut_short;
mod judge_floor;
mod large_floors;
mod other_floors;
mod types;
