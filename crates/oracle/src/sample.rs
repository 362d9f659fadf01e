//! The generators and shrinkers, in the form that `quickcheck` takes.

use std::fmt;

use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};
use rules::fleas::{Floor, Position};
use rules::roses::Garden;
use rules::solids::{Board, Solid};

use crate::Puzzle;
use crate::generate::{BoardFamily, GardenFamily, Generator};

/// A puzzle as the argument of a property. It shrinks, and prints as an input to paste.
///
/// Gardens come from every family, at every side that the judge allows. Positions are on the
/// judge's floor: half are starting boards from every family, and half are mid-game. Those
/// on triangles are likewise, for a tetrahedron or an octahedron on up to 24 cells.
#[derive(Clone)]
pub struct Sample<P>(pub P);

/// Checks `property` on `tests` arguments, which are the same on every run.
///
/// ```
/// use oracle::{Puzzle, Sample};
/// use rules::roses::Garden;
///
/// fn a_straight_line_bounds_the_answer(Sample(garden): Sample<Garden>) -> bool {
///     garden.reference().unwrap().optimum().unwrap() as usize <= garden.side() / 2
/// }
/// oracle::check_property(20, a_straight_line_bounds_the_answer as fn(_) -> _);
/// ```
///
/// # Panics
///
/// With the shrunk arguments, if the property fails.
pub fn check_property(tests: u64, property: impl Testable) {
    let source = Gen::from_size_and_seed(100, 0);
    QuickCheck::new().rng(source).tests(tests).max_tests(tests).quickcheck(property);
}

impl Arbitrary for Sample<Garden> {
    fn arbitrary(source: &mut Gen) -> Self {
        let mut generator = Generator::new(u64::arbitrary(source));
        let family = generator.pick(GardenFamily::ALL);
        let side = 1 + 2 * generator.below(Garden::JUDGE_SIDE.div_ceil(2));
        Self(generator.garden(family, side).expect("the side is odd and small"))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.simpler().map(Self))
    }
}

impl Arbitrary for Sample<Position> {
    fn arbitrary(source: &mut Gen) -> Self {
        let mut generator = Generator::new(u64::arbitrary(source));
        if bool::arbitrary(source) {
            return Self(generator.position(Floor::JUDGE));
        }
        let family = generator.pick(BoardFamily::ALL);
        Self(generator.board(family, Floor::JUDGE).expect("the judge's floor has room"))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.simpler().map(Self))
    }
}

impl Arbitrary for Sample<rules::solids::Position> {
    fn arbitrary(source: &mut Gen) -> Self {
        let mut generator = Generator::new(u64::arbitrary(source));
        let solid = generator.pick(&[Solid::Tetrahedron, Solid::Octahedron]);
        let (top, bottom) = generator.pick(&[(1, 2), (2, 1), (0, 4), (2, 2)]);
        let board = Board::new(solid, top, bottom).expect("the game has these boards");
        let moves = generator.pick(&[0, 100]);
        let deal = generator.triangular_deal(board);
        Self(generator.after_random_moves(deal, moves))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.simpler().map(Self))
    }
}

impl<P: Puzzle> fmt::Debug for Sample<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{}", self.0.to_input())
    }
}
