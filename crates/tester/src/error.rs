//! What keeps a test from reaching a verdict.

use std::io;

/// Why a test ended without a result.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program could not be run.
    #[error(transparent)]
    Program(#[from] io::Error),
    /// The tester had no answer for a case, or the reference contradicts its answer.
    #[error("the tester's own solver failed, which says nothing about the program: {0}")]
    OwnSolver(String),
}

/// `None` if the program could not be run, for work whose findings so far must not be lost.
pub(crate) fn unless_interrupted<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Program(_)) => Ok(None),
        result => result.map(Some),
    }
}
