//! The fleas solver against the reference.

mod judge_floor;
mod other_floors;
