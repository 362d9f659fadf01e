//! The dictionary of each kind of file, and how to make a valid one.

use std::convert::identity;
use std::sync::LazyLock;

use explain::Puzzle;
use fleas::Floor;
use grid_core::{Direction, Solution, Solve};
use io_format::{game, moves, proof};
use oracle::generate::{BoardFamily, GardenFamily, Generator};
use roses::Garden;
use tester::{Case, Problem, Test};

use super::positions::{Params, Rolling, any_floor, any_triangles};
use super::texts::Format;
use crate::choices::Choices;
use crate::forgery;

/// The floors on which each fleas input is read. The judge's comes first.
pub const FLOORS: [Params; 5] =
    [(b'c', 4, 4), (b'c', 4, 2), (b'c', 7, 1), (b'c', 1, 7), (b'c', 17, 15)];

pub const BOARDS: Format = Format {
    folders: &["fleas"],
    words: &[".", "X", "D", "x", "d", "R", "....\n", ". X . D\n", ".,X,.,D\n", ",,", "Х"],
    generated: boards,
    mended: identity,
};

pub const GARDENS: Format = Format {
    folders: &["roses"],
    words: &[".", "R", "P", "r", "p", "X", "1\nP\n", "0\n", ". R .\n", ".,R,.\n", ",,", "Р"],
    generated: gardens,
    mended: identity,
};

#[rustfmt::skip]
pub const GAMES: Format = Format {
    folders: &["cube"],
    words: &[
        "c", "t", "o", "i", "x", "X", "×", ":", "#", "F", "f", "8", "G", "%3A", "%23", "%2", "%25",
        "?id=", "&", "/", "cube.html#", "sgtpuzzles:cube:", "U", "D", "L", "R", "MOVE    :1:L\n",
        "RESTART :6:6A30,0\n", "SOLVE   :1:S\n", "SEED    :3:a\nb\n", "NSTATES :1:1\n",
        "STATEPOS:1:1\n", "PARAMS  :4:t1x2\n", "CPARAMS :4:c4x4\n", "GAME    :3:Net\n",
    ],
    generated: games,
    mended: with_true_lengths,
};

#[rustfmt::skip]
pub const PROOFS: Format = Format {
    folders: &["proofs"],
    words: &[
        "{", "}", "[", "]", ":", "null", "[]", "1.0", "1e0", "U", "l", "\\u0055", "\"version\":1,",
        "\"case\":1,", "\"answer\":null,", "\"moves\":\"\",", "\"proof\":[],", "\"hub_size\":null,",
        "\"ring\":1,", "\"other\":0,", "{\"weigh\":[1,1,1,1]},",
    ],
    generated: proofs,
    mended: identity,
};

pub static MOVES: Format = Format {
    folders: &[],
    words: &[
        "U", "r", "D", "l", "up", "Right", "DOWN", "left", "↑", "→", "↓", "←", "⬆", "➡", "⬇", "⬅",
        "\u{fe0f}",
    ],
    generated: |choices| (0..choices.below(10)).map(|_| choices.pick(MOVES.words)).collect(),
    mended: identity,
};

pub const ANYTHING: Format = Format {
    folders: &["fleas", "roses", "cube", "proofs"],
    words: &[".", "X", "D", "R", "P", "c4x4", "#", ":", "{", "\"case\"", "Problem D\n"],
    generated: |choices| {
        let text = choices.pick(&[boards, gardens, games])(choices);
        let bare = text.lines().filter(|line| line.parse::<u64>().is_err());
        if choices.one_in(2) { bare.map(|line| format!("{line}\n")).collect() } else { text }
    },
    mended: identity,
};

pub const LINKS: Format = Format {
    folders: &[],
    words: &["v1", "v2", "/", "fleas", "cube", "roses", ":", "#", "%2F", "%", "=", "_", "U", "L"],
    generated: link,
    mended: identity,
};

/// What a program prints for one of the [`TESTS`].
pub const OUTPUTS: Format = Format {
    folders: &[],
    words: &["At most ", " rose(s) trampled.", "roses", "Case 1: ", "impossible", "-1", "."],
    generated: |choices| if choices.one_in(2) { TESTS.0.expected() } else { TESTS.1.expected() },
    mended: identity,
};

/// A short test of each puzzle.
pub static TESTS: LazyLock<(Test<fleas::Position>, Test<Garden>)> = LazyLock::new(|| {
    let mut generator = Generator::new(1);
    let boards = [(); 8].map(|()| generator.board(BoardFamily::Random, Floor::JUDGE).unwrap());
    let gardens = [(); 8].map(|()| generator.garden(GardenFamily::Hard, 9).unwrap());
    (test::<fleas::Solver>(&boards), test::<roses::Solver>(&gardens))
});

fn test<S: Solve<Puzzle: Problem> + Default>(puzzles: &[S::Puzzle]) -> Test<S::Puzzle> {
    let answer = |puzzle| S::default().instant_optimum(puzzle).unwrap();
    let cases =
        puzzles.iter().map(|puzzle| Case { puzzle: puzzle.clone(), answer: answer(puzzle) });
    Test::new("fuzzed", cases.collect())
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// How many cases a file has: a few, or now and then enough to fill a reader's first buffer.
fn count(to_fill_a_buffer: usize, choices: &mut Choices) -> usize {
    if choices.one_in(50) { to_fill_a_buffer } else { choices.within(1..=7) }
}

fn boards(choices: &mut Choices) -> String {
    let floor = if choices.one_in(4) { choices.pick(&FLOORS) } else { FLOORS[0] };
    let boards = (0..count(200, choices)).filter_map(|_| fleas::Position::dealt(floor, choices));
    let boards = Vec::from_iter(boards);
    written(|out| io_format::fleas::write_input(out, &boards))
}

fn gardens(choices: &mut Choices) -> String {
    let gardens = Vec::from_iter((0..count(30, choices)).map(|_| {
        let radius = if choices.one_in(20) { choices.below(35) } else { choices.mostly_small(11) };
        choices.generator().garden(GardenFamily::Random, 2 * radius + 1).unwrap()
    }));
    written(|out| io_format::roses::write_input(out, &gardens))
}

fn games(choices: &mut Choices) -> String {
    let game = choices.pick(&[id_or_link, save]);
    (0..=choices.mostly_small(2)).map(|_| game(choices)).collect()
}

/// The ID of a seed, and the game that it deals.
fn seeded_game(choices: &mut Choices) -> (String, game::Game) {
    loop {
        let (letter, first, second) =
            if choices.one_in(2) { any_floor(256, choices) } else { any_triangles(choices) };
        let id =
            format!("{}{first}x{second}#{}", char::from(letter), choices.seed() % 10_u64.pow(15));
        if let Ok(game) = game::parse_id(&id) {
            return (id, game);
        }
    }
}

fn id_or_link(choices: &mut Choices) -> String {
    let (seed, game) = seeded_game(choices);
    let id = if choices.one_in(3) { seed } else { game.id() };
    match choices.pick(&["", "", "", "sgtpuzzles:cube:", "cube.html#", "https://a/cube?id="]) {
        "" => id + "\n",
        link => format!("{link}{}\n", id.replace('#', "%23")),
    }
}

/// A link of the web page, with moves that may not all be legal.
fn link(choices: &mut Choices) -> String {
    let puzzle = match choices.below(3) {
        0 => Puzzle::Fleas(seeded_game(choices).1),
        1 => Puzzle::Cube(seeded_game(choices).1),
        _ => {
            let side = 2 * choices.mostly_small(11) + 1;
            choices.generator().garden(GardenFamily::Random, side).unwrap().into()
        }
    };
    let ways = Vec::from_iter((0..choices.mostly_small(9)).map(|_| choices.pick(&Direction::ALL)));
    web::link::with_moves(&web::link::write(&puzzle), &moves::to_string(&ways))
}

/// A game with moves, which may pass a win, and perhaps a restart and some moves that were undone.
fn save(choices: &mut Choices) -> String {
    let (_, mut game) = seeded_game(choices);
    if choices.one_in(8) {
        game = game::parse_id("c2x4:EE,3").unwrap();
        let Some(game::Position::Cube(start)) = game.position() else { unreachable!() };
        game.play(&fleas::stages::beam(&start, 16).unwrap_or_default()).unwrap();
    }
    let mut play = |game: &mut game::Game, most| {
        let ways =
            Vec::from_iter((0..choices.mostly_small(most)).map(|_| choices.pick(&Direction::ALL)));
        Vec::from_iter(ways.into_iter().filter(|&way| game.play(&[way]).is_ok()))
    };
    play(&mut game, 30);
    let undone = play(&mut game.clone(), 4);
    let save = written(|out| game::write_save(out, &game, &undone));

    let mut lines = Vec::from_iter(save.lines().map(|line| format!("{line}\n")));
    let replaced = choices.below(lines.len());
    if lines[replaced].starts_with("MOVE") && choices.one_in(2) {
        let description = lines.iter().find_map(|line| line.strip_prefix("DESC    ")).unwrap();
        lines[replaced] = format!("RESTART {description}");
    }
    lines.concat()
}

/// Gives each record of a save the length of the rest of its line.
fn with_true_lengths(text: Vec<u8>) -> Vec<u8> {
    let mended = |line: &str| match Vec::from_iter(line.splitn(3, ':'))[..] {
        [key, _, value] if key.len() == 8 => {
            format!("{key}:{}:{value}", value.trim_end_matches(['\r', '\n']).len())
        }
        _ => line.to_owned(),
    };
    let lines = str::from_utf8(&text).map(|text| text.split_inclusive('\n').map(mended).collect());
    lines.map_or(text.clone(), String::into_bytes)
}

fn proofs(choices: &mut Choices) -> String {
    let line = |case| {
        let claim = (!choices.one_in(8)).then(|| {
            let moves = moves::parse(&"URDLLU"[choices.below(6)..]).unwrap();
            let solution = Solution { cost: choices.mostly_small(2000) as u32, moves };
            let (radius, depth) = (choices.mostly_small(2000), choices.below(3));
            (solution, forgery::any_proof(radius, depth, &mut |count| choices.below(count)))
        });
        written(|out| proof::write_record(out, &proof::Record::new(case, claim)))
    };
    (1..=3).map(line).collect()
}
