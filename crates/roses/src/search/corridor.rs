//! The sum bound, and the plots that it leaves in play.
//!
//! The worst of four counts is at least their mean. So a path that tramples at most `limit` roses
//! under every facing has a sum of at most `4 * limit`, and it can only use plots that lie on some
//! way out with such a sum. On a random garden those form a thin corridor.
//!
//! The sum does not change when the garden turns, so one quadrant stands for all four.

use grid_core::{Cell, Direction, Size};

use super::bucket_queue::BucketQueue;
use super::orbit::Orbit;
use crate::Garden;

/// Larger than any sum that matters: going straight out costs at most 4 * 2000.
const UNREACHED: u16 = u16::MAX;

/// For every plot, the least sum of a way out through it.
pub(super) struct Corridor {
    quadrant: Quadrant,
    /// The roses in each plot's orbit.
    roses: Vec<u8>,
    through: Vec<u16>,
}

impl Corridor {
    pub(super) fn new(garden: &Garden) -> Self {
        let quadrant = Quadrant::of(garden);
        let roses: Vec<u8> = quadrant
            .size()
            .cells()
            .map(|folded| Orbit::at(garden, quadrant.unfold(folded)).total() as u8)
            .collect();
        let border = (0..=quadrant.radius).flat_map(|along| {
            [Cell::new(quadrant.radius, along), Cell::new(along, quadrant.radius)]
        });
        let from_centre = quadrant.sums_before(&roses, [Cell::new(0, 0)]);
        let from_border = quadrant.sums_before(&roses, border);
        let through = (from_centre.iter().zip(from_border).zip(&roses))
            .map(|((inner, outer), &own)| inner.saturating_add(outer).saturating_add(own.into()))
            .collect();
        Self { quadrant, roses, through }
    }

    /// No path does better than this.
    pub(super) fn lower_bound(&self) -> u32 {
        u32::from(self.through[0]).div_ceil(4)
    }

    /// Whether a path that tramples at most `limit` roses might use `plot`.
    pub(super) fn admits(&self, plot: Cell, limit: u32) -> bool {
        u32::from(self.through[self.quadrant.size().index(self.quadrant.fold(plot))]) <= 4 * limit
    }

    /// About how many of the plots that [`admits`](Self::admits) accepts have a rose in their orbit.
    ///
    /// That is the size of the network, since free plots merge into few nodes however many they are.
    pub(super) fn size(&self, limit: u32) -> usize {
        let admitted = self.through.iter().map(|&sum| u32::from(sum) <= 4 * limit);
        4 * admitted.zip(&self.roses).filter(|&(admitted, &roses)| admitted && roses > 0).count()
    }
}

/// The plots below and to the right of the centre, which is the quadrant's own corner.
///
/// Its first row and first column are the same plots a quarter turn apart: the seam.
#[derive(Clone, Copy)]
struct Quadrant {
    radius: usize,
}

impl Quadrant {
    fn of(garden: &Garden) -> Self {
        Self { radius: garden.side() / 2 }
    }

    fn size(self) -> Size {
        Size::square(self.radius + 1)
    }

    fn unfold(self, folded: Cell) -> Cell {
        Cell::new(self.radius + folded.row, self.radius + folded.col)
    }

    /// A half turn keeps the distances from the two axes, and a quarter turn swaps them.
    fn fold(self, plot: Cell) -> Cell {
        let (down, across) = (plot.row.abs_diff(self.radius), plot.col.abs_diff(self.radius));
        let half_turns_suffice = (plot.row >= self.radius) == (plot.col >= self.radius);
        if half_turns_suffice { Cell::new(down, across) } else { Cell::new(across, down) }
    }

    /// For each plot, the least sum on the way to it from `starts`, not counting its own roses.
    fn sums_before(self, roses: &[u8], starts: impl IntoIterator<Item = Cell>) -> Vec<u16> {
        let size = self.size();
        let mut sums = vec![UNREACHED; size.area()];
        let mut queue = BucketQueue::new(size.area(), 4);
        let mut reach = |queue: &mut BucketQueue, plot: Cell, sum: u32| {
            let on_seam = plot.row == 0 || plot.col == 0;
            let twin = on_seam.then(|| Cell::new(plot.col, plot.row));
            for index in std::iter::once(plot).chain(twin).map(|plot| size.index(plot)) {
                if sums[index] == UNREACHED {
                    sums[index] = sum as u16;
                    queue.push(index as u32, sum + u32::from(roses[index]));
                }
            }
        };
        starts.into_iter().for_each(|start| reach(&mut queue, start, 0));
        while let Some((index, sum)) = queue.pop() {
            let plot = size.cell(index as usize);
            for direction in Direction::ALL {
                if let Some(next) = size.step(plot, direction) {
                    reach(&mut queue, next, sum);
                }
            }
        }
        sums
    }
}
