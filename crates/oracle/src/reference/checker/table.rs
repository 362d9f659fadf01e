//! The search over whole legs, for when its labels are too many to list.
//!
//! It drops no label for being dominated. Instead it files them by their state and their total, and
//! there in a table with a place for each value of three counts, which tell the fourth.

use std::collections::BTreeMap;

use super::Gap;
use crate::reference::roses::{Counts, worst};

/// This many places take about the memory of one label in a list, and so does a row for itself.
const PLACES_PER_LABEL: usize = 64;

/// The state at which a leg ends, and what it tramples.
type Leg = (usize, Counts);

/// For the first two counts, whether there is a label with each third.
type Table = BTreeMap<[u32; 2], Vec<bool>>;

/// Requires every chain of `legs` from `start` to an exit to have a count past `limit`.
///
/// `least_total` is that of any walk from a state to an exit. Exits have no legs.
pub(super) fn search(
    start: usize,
    legs: &[Vec<Leg>],
    is_exit: impl Fn(usize) -> bool,
    least_total: &[u64],
    limit: u32,
    may_hold: &dyn Fn(usize) -> Result<(), Gap>,
) -> Result<(), Gap> {
    let empty_row = || vec![false; limit as usize + 1];
    let mut first_row = empty_row();
    first_row[0] = true;
    let mut tables = BTreeMap::from([((0, start), Table::from([([0, 0], first_row)]))]);
    while let Some(((total, state), table)) = tables.pop_first() {
        if is_exit(state)
            && let Some((&[a, b], row)) = table.first_key_value()
        {
            let c = row.iter().position(|&is_there| is_there).expect("no row is empty") as u32;
            return Err(Gap::BetterPath(worst([a, b, c, total - a - b - c])));
        }
        for &(next, added) in &legs[state] {
            let total = total + added.iter().sum::<u32>();
            if u64::from(total).saturating_add(least_total[next]) > 4 * u64::from(limit) {
                continue;
            }
            let rows: usize = tables.values().map(Table::len).sum();
            may_hold((rows + 2 * table.len()) * (1 + (limit as usize).div_ceil(PLACES_PER_LABEL)))?;
            for (&[a, b], row) in &table {
                let [a, b] = [a + added[0], b + added[1]];
                // With a lower third count than this, the fourth would pass the limit.
                let least_c = total.saturating_sub(a + b + limit).max(added[2]) as usize;
                if a > limit || b > limit || least_c > limit as usize {
                    continue;
                }
                let moved = &row[least_c - added[2] as usize..row.len() - added[2] as usize];
                if moved.contains(&true) {
                    let table = tables.entry((total, next)).or_default();
                    let row = table.entry([a, b]).or_insert_with(empty_row);
                    row[least_c..].iter_mut().zip(moved).for_each(|(old, new)| *old |= new);
                }
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The best of all the chains of legs from `state` to the last one.
    fn optimum(legs: &[Vec<Leg>], (state, counts): Leg) -> u32 {
        let onwards = legs[state].iter().map(|&(next, added)| {
            optimum(legs, (next, [0, 1, 2, 3].map(|facing| counts[facing] + added[facing])))
        });
        onwards.min().unwrap_or(worst(counts))
    }

    #[test]
    fn it_finds_a_chain_at_the_optimum_and_none_under_it() {
        const EXIT: usize = 5;
        let mut numbers = (1..).map(|step: u64| (step.pow(3) % 8191) as u32);
        for _ in 0..100 {
            let mut legs = vec![Vec::new(); EXIT + 1];
            for from in (0..EXIT).flat_map(|state| [state; 3]) {
                let [ahead, added @ ..] = [2, 4, 4, 4, 4].map(|end| numbers.next().unwrap() % end);
                legs[from].push((EXIT.min(from + 1 + ahead as usize), added));
            }
            let optimum = optimum(&legs, (0, [0; 4]));
            let within =
                |limit| search(0, &legs, |it| it == EXIT, &[0; EXIT + 1], limit, &|_| Ok(()));
            assert_eq!(within(optimum - 1), Ok(()), "{legs:?}");
            assert_eq!(within(optimum), Err(Gap::BetterPath(optimum)), "{legs:?}");
        }
    }
}
