//! Compiles, runs, limits, measures and kills someone's program.
//!
//! Every run has a *supervisor*: a fresh copy of the current executable, which starts the program
//! and watches it. That costs a millisecond or two, and gives three things:
//!
//! - If the tester dies, even of `SIGKILL`, the supervisor sees its pipe close and kills the program.
//! - All that the supervisor's children use is the program's, and so is every orphan that it adopts.
//! - A child's peak memory starts at that of its parent, and the supervisor is small.
//!
//! So an executable that uses a [`Runner`] must call [`supervise`] when its only argument is
//! [`SUPERVISE`].

mod command_line;
mod error;
mod interrupts;
mod protocol;
mod runner;
mod source;
mod supervisor;

pub use command_line::CommandLine;
pub use error::Error;
pub use runner::{Runner, SUPERVISE};
pub use source::{Build, Built, Language, Source};
pub use supervisor::supervise;
