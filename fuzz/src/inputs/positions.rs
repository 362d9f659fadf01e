//! Positions of a rolling solid, on squares or on triangles, changed by moving it and its paint.

use fleas::{Face, Floor, Solve};
use grid_core::Direction;
use io_format::game;
use oracle::Puzzle;
use oracle::generate::BoardFamily;
use solids::{Board, Solid};

use super::{Puzzles, corpus_files};
use crate::choices::Choices;

/// The solid's letter and the two numbers of a game ID, as in `c4x4`.
pub type Params = (u8, u8, u8);

/// The letters of [`Solid::ALL`].
const LETTERS: &[u8] = b"toi";

/// The number of the face that lies on the board, on every solid.
const BOTTOM: usize = 0;

/// A position as plain numbers. Fleas count as paint.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub params: Params,
    pub cell: usize,
    pub blue_cells: Vec<usize>,
    pub blue_faces: Vec<usize>,
}

impl Layout {
    fn swap_paint(&mut self) {
        let (cell, face) =
            (self.blue_cells.contains(&self.cell), self.blue_faces.contains(&BOTTOM));
        self.blue_cells.retain(|&it| it != self.cell);
        self.blue_cells.extend(face.then_some(self.cell));
        self.blue_faces.retain(|&it| it != BOTTOM);
        self.blue_faces.extend(cell.then_some(BOTTOM));
    }
}

/// What the positions of `fleas` and of `solids` have in common.
pub trait Rolling: Puzzle + Copy {
    fn layout(&self) -> Layout;
    fn of_layout(layout: &Layout) -> Option<Self>;
    fn of_game(position: game::Position) -> Option<Self>;

    /// The numbers of cells and of faces, if there is such a board.
    fn places(params: Params) -> Option<(usize, usize)>;
    fn dealt(params: Params, choices: &mut Choices) -> Option<Self>;
    fn rolled(&self, way: Direction) -> Option<Self>;

    /// The position from which the move opposite to `way` leads to this one.
    ///
    /// A move rolls and then swaps, so taking one back swaps and then rolls.
    fn unrolled(&self, way: Direction) -> Option<Self> {
        let swapped = |position: &Self| {
            let mut layout = position.layout();
            layout.swap_paint();
            Self::of_layout(&layout)
        };
        swapped(&swapped(self)?.rolled(way)?)
    }
}

/// Up to `most` random steps, each of which `step` takes or refuses, and where they end.
pub fn wander<P: Rolling>(
    start: &P,
    most: usize,
    step: fn(&P, Direction) -> Option<P>,
    choices: &mut Choices,
) -> (Vec<Direction>, P) {
    let (mut moves, mut position) = (Vec::<Direction>::new(), *start);
    for _ in 0..choices.within(0..=most) {
        let way = choices.pick(&Direction::ALL);
        let turns_back = moves.last() == Some(&way.opposite());
        if let Some(next) = step(&position, way).filter(|_| !turns_back || choices.one_in(4)) {
            position = next;
            moves.push(way);
        }
    }
    (moves, position)
}

/// The positions that a target takes. One is encoded as its [`Layout`], a byte for each number.
pub struct Positions<P> {
    /// Draws a board, which need not exist.
    pub boards: fn(&mut Choices) -> Params,
    pub admits: fn(&P) -> bool,
}

pub const JUDGE_FLOOR: Positions<fleas::Position> =
    Positions { boards: |_| (b'c', 4, 4), admits: |position| position.floor() == Floor::JUDGE };

pub const ANY_FLOOR: Positions<fleas::Position> = Positions {
    boards: |choices| any_floor(choices.pick(&[16, 25, 36, 64, Floor::MAX_TILES]), choices),
    admits: |_| true,
};

pub const ANY_TRIANGLES: Positions<solids::Position> =
    Positions { boards: any_triangles, admits: |_| true };

impl<P: Rolling> Puzzles for Positions<P> {
    type Puzzle = P;

    fn admits(&self, position: &P) -> bool {
        (self.admits)(position)
    }

    fn encode(position: &P) -> Vec<u8> {
        let Layout { params, cell, blue_cells, blue_faces } = position.layout();
        let numbers = [cell, blue_faces.len()].into_iter().chain(blue_faces).chain(blue_cells);
        <[u8; 3]>::from(params).into_iter().chain(numbers.map(|number| number as u8)).collect()
    }

    fn decode(bytes: &[u8]) -> Option<P> {
        let (&[letter, first, second, cell, faces], paint) = bytes.split_first_chunk()?;
        let (faces, cells) = paint.split_at_checked(faces.into())?;
        let [blue_faces, blue_cells] =
            [faces, cells].map(|bytes| bytes.iter().map(|&byte| byte.into()).collect());
        let params = (letter, first, second);
        P::of_layout(&Layout { params, cell: cell.into(), blue_cells, blue_faces })
    }

    fn in_corpus() -> Vec<P> {
        let mut positions = Vec::new();
        for file in corpus_files("fleas") {
            let boards = io_format::fleas::Reader::new(&file[..], Floor::JUDGE);
            positions.extend(boards.flatten().map(game::Position::Cube));
        }
        for file in corpus_files("cube") {
            positions.extend(game::Reader::new(&file[..]).filter_map(|game| game.ok()?.position()));
        }
        positions.into_iter().filter_map(P::of_game).collect()
    }

    /// A deal, or a position some moves before a win, which is quick to solve on any board.
    fn generated(&self, choices: &mut Choices) -> Option<P> {
        let params = (self.boards)(choices);
        let (cells, faces) = P::places(params)?;
        if choices.one_in(3) {
            return P::dealt(params, choices);
        }
        let blue_faces = (0..faces).collect();
        let won = Layout { params, cell: choices.below(cells), blue_cells: vec![], blue_faces };
        Some(wander(&P::of_layout(&won)?, 40, P::unrolled, choices).1)
    }

    fn mutated(&self, position: &P, choices: &mut Choices) -> Option<P> {
        let mut layout = position.layout();
        let (cells, faces) = P::places(layout.params)?;
        match choices.below(10) {
            0 => return Some(wander(position, 8, P::rolled, choices).1),
            1 | 2 => return Some(wander(position, 8, P::unrolled, choices).1),
            3 => layout.params = (self.boards)(choices),
            4 => layout.cell = choices.below(cells),
            edit => {
                // Paint is mostly moved, and sometimes only added or only removed.
                if edit != 5 {
                    let paint = [&mut layout.blue_cells, &mut layout.blue_faces];
                    let paint =
                        paint.into_iter().nth(choices.below(2)).filter(|it| !it.is_empty())?;
                    paint.remove(choices.below(paint.len()));
                }
                let nearby = wander(position, 8, P::rolled, choices).1.layout().cell;
                match choices.below(4) {
                    _ if edit == 6 => {}
                    0 => layout.blue_faces.push(choices.below(faces)),
                    1 => layout.blue_cells.push(choices.below(cells)),
                    _ => layout.blue_cells.push(nearby),
                }
            }
        }
        P::of_layout(&layout)
    }
}

pub fn floor((letter, width, height): Params) -> Option<Floor> {
    Floor::new(width.into(), height.into()).ok().filter(|_| letter == b'c')
}

impl Rolling for fleas::Position {
    fn layout(&self) -> Layout {
        let size = self.floor().size();
        Layout {
            params: (b'c', size.width as u8, size.height as u8),
            cell: size.index(self.die()),
            blue_cells: self.fleas().map(|tile| size.index(tile)).collect(),
            blue_faces: (0..Face::ALL.len())
                .filter(|&face| self.carries(Face::ALL[face]))
                .collect(),
        }
    }

    fn of_layout(layout: &Layout) -> Option<Self> {
        let floor = floor(layout.params)?;
        let fleas = layout.blue_cells.iter().map(|&tile| floor.size().cell(tile));
        let carried = layout.blue_faces.iter().filter_map(|&face| Face::ALL.get(face).copied());
        Self::new(floor, floor.size().cell(layout.cell), fleas, carried).ok()
    }

    fn of_game(position: game::Position) -> Option<Self> {
        let game::Position::Cube(position) = position else { return None };
        Some(position)
    }

    fn places(params: Params) -> Option<(usize, usize)> {
        Some((floor(params)?.size().area(), Face::ALL.len()))
    }

    fn dealt(params: Params, choices: &mut Choices) -> Option<Self> {
        let optimum = |board: &Self| fleas::Solver::new().instant_optimum(board);
        choices
            .generator()
            .board_rated_by(choices.pick(BoardFamily::ALL), floor(params)?, optimum)
            .ok()
    }

    fn rolled(&self, way: Direction) -> Option<Self> {
        self.roll(way)
    }
}

pub fn board((letter, top, bottom): Params) -> Option<Board> {
    let solid = Solid::ALL[LETTERS.iter().position(|&it| it == letter)?];
    Board::new(solid, top.into(), bottom.into()).ok()
}

impl Rolling for solids::Position {
    fn layout(&self) -> Layout {
        let board = self.board();
        Layout {
            params: (LETTERS[board.solid() as usize], board.top() as u8, board.bottom() as u8),
            cell: self.cell(),
            blue_cells: self.blue_cells().collect(),
            blue_faces: self.blue_faces().collect(),
        }
    }

    fn of_layout(layout: &Layout) -> Option<Self> {
        let Layout { params, cell, blue_cells, blue_faces } = layout.clone();
        Self::new(board(params)?, cell, blue_cells, blue_faces).ok()
    }

    fn of_game(position: game::Position) -> Option<Self> {
        let game::Position::Triangular(position) = position else { return None };
        Some(position)
    }

    fn places(params: Params) -> Option<(usize, usize)> {
        board(params).map(|board| (board.cells(), board.solid().faces()))
    }

    fn dealt(params: Params, choices: &mut Choices) -> Option<Self> {
        Some(choices.generator().triangular_deal(board(params)?))
    }

    fn rolled(&self, way: Direction) -> Option<Self> {
        self.roll(way)
    }
}

/// A floor of up to `tiles` tiles, as often tall as wide.
pub fn any_floor(tiles: usize, choices: &mut Choices) -> Params {
    let short = choices.within(1..=tiles.isqrt());
    let longest = (tiles / short).min(u8::MAX.into());
    let long =
        if choices.one_in(4) { longest } else { short + choices.mostly_small(longest - short) };
    choices.pick(&[(b'c', short as u8, long as u8), (b'c', long as u8, short as u8)])
}

pub fn any_triangles(choices: &mut Choices) -> Params {
    (choices.pick(LETTERS), choices.mostly_small(16) as u8, choices.mostly_small(16) as u8)
}
