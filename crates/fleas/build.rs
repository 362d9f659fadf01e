//! Solves every state of the 4x4 game, for `src/table.rs`.
//!
//! One breadth-first search runs backwards from the 16 won states. Rolling back is not an undo:
//! a move is "roll, then swap", so its inverse is "swap, then roll back".

#[path = "src/table/index.rs"]
mod index;

use std::collections::VecDeque;
use std::path::Path;
use std::{env, fs, io};

use grid_core::{Direction, Size};
use index::{STATES, TILES, state_index};
use rules::fleas::{Face, Load};

const FLOOR: Size = Size::square(4);
const UNREACHED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct State {
    die: u8,
    tiles: u16,
    load: Load,
}

impl State {
    fn index(self) -> usize {
        state_index(self.die, self.tiles, self.load)
    }

    /// The states from which one move leads to this one.
    fn predecessors(self) -> impl Iterator<Item = Self> {
        let beneath = 1 << self.die;
        let load = self.load.with(Face::Bottom, self.tiles & beneath != 0);
        let tiles = self.tiles & !beneath | u16::from(self.load.contains(Face::Bottom)) << self.die;
        Direction::ALL.into_iter().filter_map(move |back| {
            let die = FLOOR.index(FLOOR.step(FLOOR.cell(self.die.into()), back)?) as u8;
            Some(Self { die, tiles, load: load.rolled(back) })
        })
    }
}

fn distances() -> Vec<u8> {
    let mut distances = vec![UNREACHED; STATES];
    let mut queue: VecDeque<_> =
        (0..TILES as u8).map(|die| State { die, tiles: 0, load: Load::FULL }).collect();
    queue.iter().for_each(|won| distances[won.index()] = 0);
    while let Some(state) = queue.pop_front() {
        let distance = distances[state.index()];
        for earlier in state.predecessors() {
            let entry = &mut distances[earlier.index()];
            if *entry == UNREACHED {
                *entry = distance + 1;
                queue.push_back(earlier);
            }
        }
    }
    assert!(!distances.contains(&UNREACHED), "the table has no way to say `impossible`");
    distances
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("distances.bin"), distances())
}
