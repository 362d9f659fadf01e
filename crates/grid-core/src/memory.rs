//! When a search may have more memory. Each solver keeps its own count of what it holds.

use std::collections::TryReserveError;
use std::hint::black_box;

use crate::{Limits, Stop};

/// What the system must still be able to give after a search has grown. The rest of the program
/// makes small allocations that would abort if they failed, and this leaves room for them.
const HEADROOM: usize = 1 << 20;

/// A search grows by this much between two checks of the headroom.
const GROWTH_PER_CHECK: usize = HEADROOM / 16;

impl Limits {
    /// Lets `reserve` take `more` bytes for a search that already holds `used`.
    ///
    /// It fails if that would pass the limit, or if the system refuses or has too little left.
    ///
    /// ```
    /// use grid_core::{Limits, Stop};
    ///
    /// let (limits, mut table) = (Limits::default().with_memory(100), Vec::<u8>::new());
    /// assert_eq!(limits.grant(60, 40, || table.try_reserve_exact(40)), Ok(()));
    /// assert_eq!(limits.grant(100, 1, || unreachable!()), Err(Stop::Memory { needed: 202 }));
    /// ```
    pub fn grant(
        &self,
        used: usize,
        more: usize,
        reserve: impl FnOnce() -> Result<(), TryReserveError>,
    ) -> Result<(), Stop> {
        let needed = used.saturating_add(more);
        if needed > self.memory() {
            // A limit of just `needed` would end the search at its next allocation.
            return Err(Stop::Memory { needed: needed.saturating_mul(2) });
        }
        // Under a smaller limit than the headroom, the check would take more than the search may.
        let is_check_due =
            self.memory() >= HEADROOM && needed / GROWTH_PER_CHECK > used / GROWTH_PER_CHECK;
        if reserve().is_err() || (is_check_due && !system_has_headroom()) {
            return Err(Stop::Memory { needed });
        }
        Ok(())
    }
}

/// Asks the system for the headroom, and gives it straight back.
fn system_has_headroom() -> bool {
    // The compiler may leave out an allocation that nothing looks at.
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM).is_ok()
}
