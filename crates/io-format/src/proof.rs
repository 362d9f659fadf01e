//! Proof files: a line of JSON for each garden, with its answer, its moves and the proof's steps.
//!
//! Reading checks a file's form, not its truth. `docs/proofs.md` describes the format.
//!
//! ```
//! use io_format::proof::{Reader, Record, write_record};
//! use grid_core::{Direction::Up, Solution};
//! use rules::roses::proof::Step;
//!
//! let solution = Solution { cost: 1, moves: vec![Up, Up] };
//! let record = Record::new(1, Some((solution, vec![Step::Weigh([1; 4])])));
//!
//! let mut file = Vec::new();
//! write_record(&mut file, &record)?;
//! let line = r#"{"version":1,"case":1,"answer":1,"moves":"UU","proof":[{"weigh":[1,1,1,1]}]}"#;
//! assert_eq!(file.trim_ascii_end(), line.as_bytes());
//! assert_eq!(Reader::new(file.as_slice()).next().unwrap()?, record);
//! # Ok::<(), io_format::ReadError>(())
//! ```

mod json;
mod read;

use std::io::{self, Write};

use grid_core::Solution;
use rules::roses::proof::Step;

pub use read::{ProofError, Reader};

/// What a proof file says about one garden.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The garden's place in its input, counted from one.
    pub case: u64,
    /// A solution and the proof that none is better, unless the search was cut short.
    pub claim: Option<(Solution, Vec<Step>)>,
}

impl Record {
    /// The record of a garden that has this `claim`.
    pub fn new(case: u64, claim: Option<(Solution, Vec<Step>)>) -> Self {
        Self { case, claim }
    }
}

/// Writes the line for one garden.
pub fn write_record(out: &mut impl Write, record: &Record) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &json::Line::of(record))?;
    out.write_all(b"\n")
}
