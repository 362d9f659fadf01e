//! Ctrl-C and its kin, put off until the program under test is dead.
//!
//! The program has a process group of its own, so the terminal's signal does not reach it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

pub(super) struct Interrupts {
    /// While this is set, a signal ends the tester at once.
    is_idle: Arc<AtomicBool>,
    /// The signal that has arrived, or zero.
    pending: Arc<AtomicUsize>,
}

/// Dropping it lets a signal that has arrived take its usual effect.
pub(super) struct Deferred<'a>(&'a Interrupts);

impl Interrupts {
    pub(super) fn watch() -> io::Result<Self> {
        let interrupts = Self { is_idle: Arc::new(true.into()), pending: Arc::default() };
        let signals = TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
        for &signal in signals {
            flag::register_usize(signal, Arc::clone(&interrupts.pending), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&interrupts.is_idle))?;
        }
        Ok(interrupts)
    }

    pub(super) fn defer(&self) -> Deferred<'_> {
        self.is_idle.store(false, SeqCst);
        Deferred(self)
    }

    pub(super) fn arrived(&self) -> bool {
        self.pending.load(SeqCst) != 0
    }
}

impl Drop for Deferred<'_> {
    fn drop(&mut self) {
        self.0.is_idle.store(true, SeqCst);
        if self.0.arrived() {
            // This returns only for a signal that it does not know.
            let _ = low_level::emulate_default_handler(self.0.pending.load(SeqCst) as i32);
        }
    }
}
