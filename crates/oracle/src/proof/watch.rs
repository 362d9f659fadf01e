//! Holds the checker to its budget, and ends a long check of a claim that is false.
//!
//! A false answer leaves so much slack that a flood holds millions of walks before it meets a better
//! one. A solver finds one far sooner. It is only ever asked for a counter-example, which the
//! reference's rules then replay, so no proof is accepted on its word.

use std::cell::Cell;
use std::hint::black_box;
use std::time::Duration;

use grid_core::{Budget, Limits, Stop};
use rules::roses::Garden;
use web_time::Instant;

use super::PathFinder;
use crate::Puzzle;
use crate::reference::checker::{Gap, Held};

/// The checker's peak memory for each state and each label, rounded up from measurements.
const STATE_BYTES: usize = 160;
const LABEL_BYTES: usize = 100;

/// The clock is read once in this many calls.
const CALLS_PER_READING: u32 = 1024;

/// The solver is first asked when a flood holds this many labels, and then at each fourfold growth.
const MANY_LABELS: usize = 20_000;

/// It gets as long as the check has taken so far, and at least this.
const LEAST_TIME_TO_REFUTE: Duration = Duration::from_millis(200);

pub(super) struct Watch<'a> {
    garden: &'a Garden,
    answer: u32,
    budget: &'a Budget<'a>,
    solver: Option<PathFinder>,
    began: Instant,
    calls: Cell<u32>,
    /// The bytes that the system is known to have.
    granted: Cell<usize>,
    labels_before_solving: Cell<usize>,
    stop: Cell<Option<Stop>>,
}

impl<'a> Watch<'a> {
    pub(super) fn new(
        garden: &'a Garden,
        answer: u32,
        budget: &'a Budget,
        solver: Option<PathFinder>,
    ) -> Self {
        let (calls, granted, stop) = Default::default();
        let (began, labels_before_solving) = (Instant::now(), MANY_LABELS.into());
        Self { garden, answer, budget, solver, began, calls, granted, labels_before_solving, stop }
    }

    /// The limit that ended the check, if one did.
    pub(super) fn stop(&self) -> Option<Stop> {
        self.stop.get()
    }

    /// Whether the checker may go on, and hold this much.
    #[inline]
    pub(super) fn allow(&self, Held { states, labels }: Held) -> Result<(), Gap> {
        if let Some(solver) = self.solver.filter(|_| labels >= self.labels_before_solving.get()) {
            self.refute(solver, labels)?;
        }
        let bytes =
            states.saturating_mul(STATE_BYTES).saturating_add(labels.saturating_mul(LABEL_BYTES));
        self.grant(bytes).and_then(|()| self.check_clock()).map_err(|stop| {
            self.stop.set(Some(stop));
            Gap::Stopped
        })
    }

    /// The checker's plain collections abort if the system refuses them, so the system is asked
    /// beforehand, for a quarter more.
    #[inline]
    fn grant(&self, bytes: usize) -> Result<(), Stop> {
        if bytes <= self.granted.get() {
            return Ok(());
        }
        let ahead = bytes.saturating_add(bytes / 4).min(self.budget.limits().memory()).max(bytes);
        // The compiler may leave out an allocation that nothing looks at.
        self.budget
            .grant(0, ahead, || black_box(&mut Vec::<u8>::new()).try_reserve_exact(ahead))?;
        self.granted.set(ahead);
        Ok(())
    }

    #[inline]
    fn check_clock(&self) -> Result<(), Stop> {
        let calls = self.calls.replace(self.calls.get().wrapping_add(1));
        if calls.is_multiple_of(CALLS_PER_READING) { self.budget.check() } else { Ok(()) }
    }

    /// Fails if `solver` finds a path that beats the answer.
    #[cold]
    fn refute(&self, solver: PathFinder, labels: usize) -> Result<(), Gap> {
        let (limits, spent) = (self.budget.limits(), self.began.elapsed());
        let time_left = limits.time().map_or(Duration::MAX, |time| time.saturating_sub(spent));
        let time = spent.max(LEAST_TIME_TO_REFUTE).min(time_left);
        let memory = (limits.memory() - self.granted.get()).min(Limits::default().memory());
        let outcome = solver(self.garden, limits.with_time(time).with_memory(memory));

        let is_settled = outcome.optimum().is_some();
        self.labels_before_solving.set(if is_settled {
            usize::MAX
        } else {
            labels.saturating_mul(4)
        });
        let replayed = outcome.solution().and_then(|best| self.garden.reference_cost(&best.moves));
        replayed
            .filter(|&cost| cost < self.answer)
            .map_or(Ok(()), |cost| Err(Gap::BetterPath(cost)))
    }
}
