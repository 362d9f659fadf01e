//! The fleas solver against the reference.

mod judge_floor;
mod limits;
mod other_floors;
mod types;
