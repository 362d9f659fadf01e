//! When long work has to stop.

use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

use crate::{Limits, Stop};

/// What long work asks, every so often, to learn whether its time is up or it is cancelled.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use grid_core::{Interrupt, Limits, Stop};
///
/// let cancel = AtomicBool::new(false);
/// let interrupt = Interrupt::new(Limits::default(), &cancel);
/// assert_eq!(interrupt.check(), Ok(()));
/// cancel.store(true, Ordering::Relaxed);
/// assert_eq!(interrupt.check(), Err(Stop::Cancelled));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Interrupt<'cancel> {
    deadline: Option<Instant>,
    cancel: &'cancel AtomicBool,
}

impl<'cancel> Interrupt<'cancel> {
    /// Starts the clock. The work stops after the time of `limits`, or when `cancel` becomes true.
    pub fn new(limits: Limits, cancel: &'cancel AtomicBool) -> Self {
        Self { deadline: limits.time().and_then(|time| Instant::now().checked_add(time)), cancel }
    }

    /// The reason to stop now, if there is one.
    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel.load(Ordering::Relaxed) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }
}
