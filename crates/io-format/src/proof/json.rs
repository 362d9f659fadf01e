//! The format, as the types from which `serde` derives it.

use grid_core::{Direction, Solution};
use rules::roses::proof::{self, Place};
use serde::{Deserialize, Serialize};

use super::{ProofError, Record};
use crate::moves;

/// Version 2 adds the inward flood. A line is written in the first version that can hold it.
pub(super) const VERSION: u64 = 2;

/// All that the lines of every version have in common.
#[derive(Deserialize)]
#[serde(expecting = "an object with the proof of one case")]
pub(super) struct Versioned {
    pub(super) version: u64,
}

/// Naming `Option`'s own function makes a field required, though it may be null.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with the proof of one case")]
pub(super) struct Line {
    version: u64,
    case: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    answer: Option<u32>,
    #[serde(deserialize_with = "Option::deserialize")]
    moves: Option<Moves>,
    #[serde(deserialize_with = "Option::deserialize")]
    proof: Option<Vec<Step>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Moves(Vec<Direction>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum Step {
    Weigh([u32; 4]),
    Flood {
        weights: Vec<[u32; 4]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        hub_size: Option<u32>,
    },
    FloodInwards(Vec<[u32; 4]>),
    Split {
        ring: u16,
        places: [Place; 2],
        halves: Vec<Vec<Step>>,
    },
}

impl Line {
    pub(super) fn of(record: &Record) -> Self {
        let (solution, steps) =
            record.claim.as_ref().map(|(first, second)| (first, second)).unzip();
        let proof = steps.map(|steps| to_json(steps));
        Self {
            version: version_for(proof.as_deref().unwrap_or_default()),
            case: record.case,
            answer: solution.map(|solution| solution.cost),
            moves: solution.map(|solution| Moves(solution.moves.clone())),
            proof,
        }
    }

    pub(super) fn into_record(self) -> Result<Record, ProofError> {
        if self.version < version_for(self.proof.as_deref().unwrap_or_default()) {
            return Err(ProofError::StepOfLaterVersion);
        }
        let claim = match (self.answer, self.moves, self.proof) {
            (Some(cost), Some(Moves(moves)), Some(steps)) => {
                Some((Solution { cost, moves }, from_json(steps)))
            }
            (None, None, None) => None,
            _ => return Err(ProofError::PartialClaim),
        };
        Ok(Record { case: self.case, claim })
    }
}

impl From<Moves> for String {
    fn from(Moves(moves): Moves) -> Self {
        moves::to_string(&moves)
    }
}

impl TryFrom<String> for Moves {
    type Error = moves::MoveError;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        moves::parse_letters(&letters).map(Self)
    }
}

fn version_for(steps: &[Step]) -> u64 {
    let version = |step: &Step| match step {
        Step::FloodInwards(_) => 2,
        Step::Split { halves, .. } => halves.iter().map(|half| version_for(half)).fold(1, u64::max),
        Step::Weigh(_) | Step::Flood { .. } => 1,
    };
    steps.iter().map(version).fold(1, u64::max)
}

fn to_json(steps: &[proof::Step]) -> Vec<Step> {
    let convert = |step: &proof::Step| match *step {
        proof::Step::Weigh(weights) => Step::Weigh(weights),
        proof::Step::Flood { ref weights, hub_size } => {
            Step::Flood { weights: weights.clone(), hub_size }
        }
        proof::Step::FloodInwards(ref weights) => Step::FloodInwards(weights.clone()),
        proof::Step::Split { ring, places, ref halves } => {
            Step::Split { ring, places, halves: halves.iter().map(|half| to_json(half)).collect() }
        }
    };
    steps.iter().map(convert).collect()
}

fn from_json(steps: Vec<Step>) -> Vec<proof::Step> {
    let convert = |step| match step {
        Step::Weigh(weights) => proof::Step::Weigh(weights),
        Step::Flood { weights, hub_size } => proof::Step::Flood { weights, hub_size },
        Step::FloodInwards(weights) => proof::Step::FloodInwards(weights),
        Step::Split { ring, places, halves } => {
            proof::Step::Split { ring, places, halves: halves.into_iter().map(from_json).collect() }
        }
    };
    steps.into_iter().map(convert).collect()
}
