//! The puzzles on offer, and new ones to play.

use explain::{Direction, Puzzle};
use io_format::game::{parse_board, parse_id};
use oracle::generate::{GardenFamily, Generator};
use roses::Garden;
use rules::solids::Solid;
use serde::{Deserialize, Serialize};

use crate::link;

/// What a player chooses between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Family {
    Fleas,
    Cube,
    Tetrahedron,
    Octahedron,
    Icosahedron,
    Roses,
}

/// One of the judge's two problems.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Problem {
    Fleas,
    Roses,
}

/// A family's entry in the menu.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    /// Which it is.
    pub family: Family,
    /// The size that is dealt unless another is chosen.
    pub usual: &'static str,
    /// Sizes to choose from. Any other may be typed.
    pub sizes: Vec<&'static str>,
}

/// Every family, with the game's own presets as the usual sizes of Cube.
pub fn menu() -> Vec<Offer> {
    let offer = |family, usual, sizes: &[_]| Offer { family, usual, sizes: sizes.to_vec() };
    let squares = ["3x3", "4x4", "5x5", "6x6", "8x8", "12x12"];
    vec![
        offer(Family::Fleas, "4x4", &squares),
        offer(Family::Cube, "4x4", &squares),
        offer(Family::Tetrahedron, "1x2", &["1x2", "2x2", "3x3", "4x4"]),
        offer(Family::Octahedron, "2x2", &["1x2", "2x2", "3x3", "4x4"]),
        offer(Family::Icosahedron, "3x3", &["2x2", "2x3", "3x3", "4x4"]),
        offer(Family::Roses, "9", &["5", "7", "9", "13", "21", "31", "101", "1001"]),
    ]
}

impl Family {
    /// The family of `puzzle`, and its size as [`deal`] takes it.
    pub fn of(puzzle: &Puzzle) -> (Self, String) {
        let board = match puzzle {
            Puzzle::Roses(garden) => return (Self::Roses, garden.side().to_string()),
            Puzzle::Fleas(game) | Puzzle::Cube(game) => game.deal().board(),
        };
        let family = match board.solid() {
            None if matches!(puzzle, Puzzle::Fleas(_)) => Self::Fleas,
            None => Self::Cube,
            Some(Solid::Tetrahedron) => Self::Tetrahedron,
            Some(Solid::Octahedron) => Self::Octahedron,
            Some(Solid::Icosahedron) => Self::Icosahedron,
        };
        (family, board.dimensions())
    }

    /// The letter of its solid in a game ID.
    fn letter(self) -> &'static str {
        match self {
            Self::Fleas | Self::Cube | Self::Roses => "c",
            Self::Tetrahedron => "t",
            Self::Octahedron => "o",
            Self::Icosahedron => "i",
        }
    }
}

/// A new puzzle, or why there is none of this `size`.
pub fn deal(family: Family, size: &str, seed: u32) -> Result<Puzzle, String> {
    if family == Family::Roses {
        let side =
            size.trim().parse().map_err(|_| "a garden's size is one odd number, such as 15")?;
        let side = link::checked_side(side).map_err(|error| error.to_string())?;
        return Ok(garden(side, seed).into());
    }
    let size = size.replace(char::is_whitespace, "");
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    if !size.splitn(2, ['x', 'X', '×']).all(is_number) {
        return Err("a board's size is two numbers, such as 3x4".to_owned());
    }
    let game = parse_board(&format!("{}{size}", family.letter()))
        .and_then(|board| parse_id(&format!("{}#{seed}", board.params())))
        .map_err(|error| error.to_string())?;
    Ok(if family == Family::Fleas { Puzzle::Fleas(game) } else { Puzzle::Cube(game) })
}

/// At the judge's sizes, it looks for a garden in which some rose must go and thought saves the most.
fn garden(side: usize, seed: u32) -> Garden {
    const TRIES: usize = 40;
    let (mut generator, mut solver) = (Generator::new(seed.into()), roses::Solver::new());
    if side > Garden::JUDGE_SIDE {
        return generator.garden(GardenFamily::Hard, side).expect("the side is checked");
    }
    let interest = |garden: &Garden| {
        let (optimum, saved) = saving(garden, &mut solver);
        (optimum > 0, saved)
    };
    let tries = (0..TRIES).map(|_| generator.garden_of_density(0.45, side));
    tries.flatten().max_by_key(interest).expect("the side is checked")
}

/// The optimum of a garden of the judge's sizes, and how many more roses a straight walk tramples.
pub(crate) fn saving(garden: &Garden, solver: &mut roses::Solver) -> (u32, u32) {
    let straight =
        garden.replay(&vec![Direction::Up; garden.side() / 2 + 1]).expect("it leads out");
    let optimum = solver.solve(garden).optimum().expect("the judge's sizes are always proven");
    (optimum, straight.worst() - optimum)
}
