//! What a target runs on, and how those inputs are made, changed and shrunk.
//!
//! libFuzzer keeps each input that reaches new code, and sees only its bytes. But raw bytes seldom
//! make a corridor or a nearly valid file, so each kind of input has mutations of its own.

pub mod formats;
pub mod gardens;
pub mod positions;
pub mod texts;

use std::fs;
use std::path::Path;

use oracle::Puzzle;

use crate::choices::Choices;

/// The seeds that come from the generators. Mutations draw many more.
const GENERATED_SEEDS: u64 = 32;

/// A check, and all that the fuzzer has to know about its inputs.
pub trait Inputs: Sync {
    /// Panics if `input` disproves the target's claim.
    fn check(&self, input: &[u8]);

    /// The inputs to start from, made of `corpus/` and the generators.
    fn seeds(&self) -> Vec<Vec<u8>>;

    fn mutated(&self, input: &[u8], choices: &mut Choices) -> Vec<u8>;

    /// Simpler variants, largest change first.
    fn simpler<'a>(&self, input: &'a [u8]) -> Box<dyn Iterator<Item = Vec<u8>> + 'a>;

    /// `input` as a file for `corpus/`.
    fn corpus_file(&self, input: &[u8]) -> Vec<u8>;
}

/// The puzzles of one kind that a target takes.
pub trait Puzzles: Sync {
    type Puzzle: Puzzle;

    fn admits(&self, puzzle: &Self::Puzzle) -> bool;
    fn encode(puzzle: &Self::Puzzle) -> Vec<u8>;
    fn decode(bytes: &[u8]) -> Option<Self::Puzzle>;
    fn in_corpus() -> Vec<Self::Puzzle>;

    /// This and [`mutated`](Self::mutated) are tried again until they give a puzzle that is admitted.
    fn generated(&self, choices: &mut Choices) -> Option<Self::Puzzle>;
    fn mutated(&self, puzzle: &Self::Puzzle, choices: &mut Choices) -> Option<Self::Puzzle>;
}

/// A check of a puzzle. An input is eight bytes that seed the check's choices, and then the puzzle.
pub struct OnPuzzles<P: Puzzles>(pub P, pub fn(&P::Puzzle, &mut Choices));

impl<P: Puzzles> OnPuzzles<P> {
    fn encode(seed: u64, puzzle: &P::Puzzle) -> Vec<u8> {
        [&seed.to_le_bytes()[..], &P::encode(puzzle)].concat()
    }

    fn decode(&self, input: &[u8]) -> Option<(u64, P::Puzzle)> {
        let (&seed, puzzle) = input.split_first_chunk()?;
        Some((u64::from_le_bytes(seed), P::decode(puzzle).filter(|it| self.0.admits(it))?))
    }

    fn first_admitted(&self, mut attempt: impl FnMut() -> Option<P::Puzzle>) -> P::Puzzle {
        loop {
            if let Some(puzzle) = attempt().filter(|puzzle| self.0.admits(puzzle)) {
                return puzzle;
            }
        }
    }

    fn generated(&self, choices: &mut Choices) -> Vec<u8> {
        Self::encode(choices.seed(), &self.first_admitted(|| self.0.generated(choices)))
    }
}

impl<P: Puzzles> Inputs for OnPuzzles<P> {
    fn check(&self, input: &[u8]) {
        if let Some((seed, puzzle)) = self.decode(input) {
            self.1(&puzzle, &mut Choices::new(seed));
        }
    }

    fn seeds(&self) -> Vec<Vec<u8>> {
        let mut known = Vec::new();
        for puzzle in P::in_corpus() {
            if self.0.admits(&puzzle) && !known.contains(&puzzle) {
                known.push(puzzle);
            }
        }
        let known = (0..).zip(&known).map(|(seed, puzzle)| Self::encode(seed, puzzle));
        let generated = (0..GENERATED_SEEDS).map(|seed| self.generated(&mut Choices::new(seed)));
        known.chain(generated).collect()
    }

    fn mutated(&self, input: &[u8], choices: &mut Choices) -> Vec<u8> {
        match self.decode(input).filter(|_| !choices.one_in(6)) {
            None => self.generated(choices),
            Some((seed, puzzle)) => {
                let seed = if choices.one_in(2) { choices.seed() } else { seed };
                Self::encode(seed, &self.first_admitted(|| self.0.mutated(&puzzle, choices)))
            }
        }
    }

    fn simpler<'a>(&self, input: &'a [u8]) -> Box<dyn Iterator<Item = Vec<u8>> + 'a> {
        let Some((seed, puzzle)) = self.decode(input) else { return Box::new(std::iter::empty()) };
        let encode: fn(u64, &P::Puzzle) -> Vec<u8> = Self::encode;
        Box::new(puzzle.simpler().map(move |simpler| encode(seed, &simpler)))
    }

    fn corpus_file(&self, input: &[u8]) -> Vec<u8> {
        self.decode(input).map(|(_, puzzle)| puzzle.to_input().into_bytes()).unwrap_or_default()
    }
}

/// The inputs in a folder of `corpus/` and in those below it, in order of their names.
fn corpus_files(folder: impl AsRef<Path>) -> Vec<Vec<u8>> {
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../corpus")).join(folder);
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    paths.retain(|path| path.extension().is_none_or(|extension| extension != "out"));
    paths.sort();
    let files = |path: &Path| match path.is_dir() {
        true => corpus_files(path),
        false => vec![fs::read(path).unwrap()],
    };
    paths.iter().flat_map(|path| files(path)).collect()
}
