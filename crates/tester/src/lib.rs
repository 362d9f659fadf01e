//! Tests someone's solution to either judge's problem, and says what is wrong with it.
//!
//! | To | Use |
//! |---|---|
//! | Get inputs and their answers | [`suite()`], [`seeded_suite`], [`strong_test`] |
//! | Check what a program printed, without running it | [`check_output`] |
//! | Run a [`Program`] on given tests | [`judge()`] |
//! | Find the smallest input that breaks a [`Program`] | [`stress()`] |
//!
//! None of these does any I/O. The module `process` builds and runs real programs, and WebAssembly
//! leaves it out.
//!
//! ```
//! use roses::Garden;
//! use tester::{Checked, check_output, strong_test};
//!
//! let test = strong_test::<Garden>();
//! let always_two = "At most 2 rose(s) trampled.\n".repeat(test.cases.len());
//! let Checked::Wrong(wrong) = check_output(&test, &always_two) else { panic!() };
//! assert_eq!((wrong.case.puzzle.side(), wrong.case.answer), (1, 0));
//! ```

mod boards;
mod case;
mod cause;
mod check;
mod diagnose;
mod error;
mod evidence;
mod gardens;
mod judge;
mod options;
mod output;
mod problem;
#[cfg(not(target_family = "wasm"))]
pub mod process;
mod program;
mod report;
mod runs;
mod sanitize;
mod shift;
mod shrink;
mod stress;
mod suite;
mod verdict;
pub mod wording;

pub use case::{Case, Test};
pub use cause::{Cause, Symptom};
pub use check::{Checked, WrongCase, check_output};
pub use error::Error;
pub use judge::judge;
pub use options::Options;
pub use output::Difference;
pub use problem::Problem;
pub use program::{Ending, Limits, Program, Progress, Run, Usage};
pub use report::{Coverage, Fault, Measurements, Report, Warning};
pub use sanitize::{Sanitized, sanitize};
pub use shift::Shift;
pub use stress::stress;
pub use suite::{seeded_suite, strong_test, suite};
pub use verdict::Verdict;
