//! Reads the puzzles of a text of any kind.

use std::io::Read;

use io_format::{Cases, Diagnostic, Format, Kind, ReadError, fleas, game, roses};

use crate::Puzzle;

/// The puzzles of an input, one at a time. It ends after an error.
pub struct Puzzles<R>(Reader<R>);

enum Reader<R> {
    Boards(fleas::Reader<R>),
    Gardens(roses::Reader<R>),
    Games(game::Reader<R>),
}

impl<R: Read> Puzzles<R> {
    /// Reads `input` as text of this `kind`, unless that is a proof, which holds no puzzle.
    pub fn new(kind: Kind, input: R) -> Option<Self> {
        Some(Self(match kind {
            Kind::Boards(format) => Reader::Boards(format.reader(input)),
            Kind::Gardens(format) => Reader::Gardens(format.reader(input)),
            Kind::Games => Reader::Games(game::Reader::new(input)),
            Kind::Proof => return None,
        }))
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match &mut self.0 {
            Reader::Boards(boards) => boards.next()?.map(Puzzle::from),
            Reader::Gardens(gardens) => gardens.next()?.map(Puzzle::Roses),
            Reader::Games(games) => games.next()?.map(Puzzle::Cube),
        })
    }
}

impl<R> Cases for Puzzles<R> {
    fn set_typed(&mut self, is_typed: bool) {
        match &mut self.0 {
            Reader::Boards(boards) => boards.set_typed(is_typed),
            Reader::Gardens(gardens) => gardens.set_typed(is_typed),
            Reader::Games(games) => games.set_typed(is_typed),
        }
    }

    fn remark(&self) -> Option<&Diagnostic> {
        match &self.0 {
            Reader::Boards(boards) => boards.remark(),
            Reader::Gardens(gardens) => gardens.remark(),
            Reader::Games(games) => games.remark(),
        }
    }
}
