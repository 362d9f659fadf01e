//! Running the program on cases, with as much time as they need and no more.

pub(crate) mod batches;
pub(crate) mod judging;
pub(crate) mod speed;
pub(crate) mod tester;
pub(crate) mod trial;
