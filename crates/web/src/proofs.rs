//! Writes and checks the proofs of gardens.

use explain::{Puzzle, Solve, Solver, counted};
use io_format::proof::{Reader, Record, write_record};
use io_format::written;
use roses::Garden;
use serde::Serialize;

use crate::MAX_BYTES;
use crate::message::Message;
use crate::search::Effort;

/// How a check ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verification {
    /// What it found.
    pub status: Status,
    /// The same in words.
    pub message: Message,
}

/// What a check can find.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// Every answer is proven.
    Verified,
    /// Nothing is wrong, but some case is not proven.
    Unchecked,
    /// The proof is wrong, or is not for these gardens.
    Rejected,
    /// The proof or the gardens cannot be read.
    Unreadable,
}

/// A proof has no time limit. But WebKit can end a worker only when it reads the clock, which it
/// does only for a limit.
const EFFORT: Effort = Effort { seconds: 1e9, mebibytes: 2048 };

/// Whether `proof` is about just one garden.
pub fn is_for_one_garden(proof: &[u8]) -> bool {
    Reader::new(proof).nth(1).is_none()
}

/// The proof file for `gardens`, or why one of them has no proof. It takes as long as it needs.
pub fn prove(gardens: impl Iterator<Item = Puzzle>) -> Result<String, String> {
    let mut solver = Solver::with_limits(EFFORT.limits());
    let record = |(case, garden): (u64, Puzzle)| {
        let report = solver.search(&garden, &false.into(), &mut |_| {});
        if let Some(stop) = report.stop {
            return Err(format!("Case {case} has no proof. {}", EFFORT.explain(stop)));
        }
        let claim = report.outcome.solution().cloned().zip(solver.last_proof());
        Ok(written(|out| write_record(out, &Record::new(case, claim))))
    };
    (1..).zip(gardens).map(record).collect()
}

/// Checks `proof` against `gardens` with the checker of `gridsolve verify`.
///
/// Unless the input `is_whole`, an error follows those gardens.
pub fn verify(gardens: impl Iterator<Item = Puzzle>, is_whole: bool, proof: &[u8]) -> Verification {
    let ended = |status, message| Verification { status, message };
    if proof.len() > MAX_BYTES {
        return ended(Status::Unchecked, Message::too_long("verify"));
    }
    let gardens = gardens.map_while(|puzzle| match puzzle {
        Puzzle::Roses(garden) => Some(Ok(garden)),
        Puzzle::Fleas(_) | Puzzle::Cube(_) => None,
    });
    let damage =
        (!is_whole).then(|| Message::new("the input has an error, so the check ends there"));
    let gardens = gardens.chain(damage.map(|why| Err(Box::new(why))));
    let records =
        Reader::new(proof).map(|it| it.map_err(|error| Message::unreadable(error, proof).into()));
    let solver = |garden: &Garden, limits| roses::Solver::with_limits(limits).solve(garden);
    let (mut unchecked, mut cases) = (None, 0);
    for verdict in oracle::verify(gardens, records, EFFORT.limits(), solver) {
        cases += 1;
        let rejection = match verdict.map(|verdict| verdict.result) {
            Ok(Ok(_)) => continue,
            Ok(Err(rejection)) => rejection,
            Err(why) => return ended(Status::Unreadable, *why),
        };
        let why = Message::new(format_args!("case {cases}: {rejection}"));
        let doubt = match rejection.stop() {
            _ if rejection.is_fault() => return ended(Status::Rejected, why),
            Some(_) => why.with_help("the command `gridsolve verify` can use more memory"),
            None => why,
        };
        unchecked.get_or_insert(doubt);
    }
    let gardens = counted(cases, "garden");
    let verified = format_args!("the proof holds for {gardens}: no path tramples fewer roses");
    unchecked.map_or(ended(Status::Verified, Message::new(verified)), |why| {
        ended(Status::Unchecked, why)
    })
}
