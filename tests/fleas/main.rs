//! The fleas solver against the reference.

mod corpus;
mod judge_floor;
mod large_floors;
mod limits;
mod other_floors;
mod types;
