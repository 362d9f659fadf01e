//! The walk bound

use super::state::State;
use crate::Position;

const LANES: usize = 8;
const STRAY: usize = 7;
type Lanes = [i16; LANES];
const NEVER: i16 = 10_000;

pub(super) struct WalkBounds {
    home_bit: [u8; 256],
    all_homes: usize,
    xy: Vec<(i16, i16)>,
    to_homes: Vec<Lanes>,
    ahead: Vec<Lanes>,
    behind: Vec<Lanes>,
    start: u8,
}

#[inline]
fn shortest(a: Lanes, b: &Lanes) -> i16 {
    (0..LANES).map(|i| a[i] + b[i]).min().unwrap()
}

impl WalkBounds {
    pub(super) fn new(start: &Position) -> Self {
        let size = start.floor.size();
        let homes: Vec<u8> = start.tiles.iter().map(|t| t as u8).collect();
        let mut home_bit = [0; 256];
        for (i, &h) in homes.iter().enumerate() {
            home_bit[h as usize] = 1 << i;
        }
        let xy = size.cells().map(|c| (c.row as i16, c.col as i16)).collect();
        let mut this = Self {
            home_bit,
            all_homes: (1 << homes.len()) - 1,
            xy,
            to_homes: vec![],
            ahead: vec![],
            behind: vec![],
            start: start.die,
        };
        this.to_homes = (0..size.area())
            .map(|t| std::array::from_fn(|i| homes.get(i).map_or(0, |&h| this.d(t as u8, h))))
            .collect();
        this.ahead = this.table(&homes, |_| 0);
        this.behind = this.table(&homes, |t| this.d(t, start.die));
        this
    }
    fn d(&self, a: u8, b: u8) -> i16 {
        let (a, b) = (self.xy[a as usize], self.xy[b as usize]);
        (a.0 - b.0).abs() + (a.1 - b.1).abs()
    }
    fn legs(&self, from: u8, stray: u8) -> Lanes {
        let mut l = self.to_homes[from as usize];
        l[STRAY] = self.d(from, stray);
        l
    }
    fn table(&self, homes: &[u8], end: impl Fn(u8) -> i16) -> Vec<Lanes> {
        let mut base = [[NEVER; LANES]; 64];
        let plain = |base: &[Lanes; 64], set: usize, from: u8| {
            if set == 0 { end(from) } else { shortest(self.to_homes[from as usize], &base[set]) }
        };
        for set in 1..=self.all_homes {
            for (i, &h) in homes.iter().enumerate() {
                if set >> i & 1 == 1 {
                    base[set][i] = plain(&base, set ^ 1 << i, h);
                }
            }
        }
        let mut table = vec![[NEVER; LANES]; 64 * (self.xy.len() + 1)];
        table[64 * self.xy.len()..].copy_from_slice(&base);
        for t in 0..self.xy.len() {
            let rows = &mut table[64 * t..][..64];
            for set in 0..=self.all_homes {
                rows[set][STRAY] = plain(&base, set, t as u8);
                for (i, &h) in homes.iter().enumerate() {
                    if set >> i & 1 == 1 {
                        rows[set][i] = shortest(self.legs(h, t as u8), &rows[set ^ 1 << i]);
                    }
                }
            }
        }
        table
    }
    #[inline]
    pub(super) fn of(&self, state: State) -> (i16, i16) {
        let die = state.die();
        let held = state.fleas().fold(0, |s, t| s | self.home_bit[t as usize] as usize);
        let left = held ^ self.all_homes;
        let n = 64 * self.xy.len();
        let legs = self.to_homes[die as usize];
        let mut a = if held == 0 { 0 } else { shortest(legs, &self.ahead[n + held]) };
        let mut b = if left == 0 {
            self.d(die, self.start)
        } else {
            shortest(legs, &self.behind[n + left])
        };
        for t in state.fleas().filter(|&t| self.home_bit[t as usize] == 0) {
            let legs = self.legs(die, t);
            a = a.max(shortest(legs, &self.ahead[64 * t as usize + held]));
            b = b.max(shortest(legs, &self.behind[64 * t as usize + left]));
        }
        (a, b)
    }
}
