//! Catching Ctrl-C and the other signals that ask a process to end.
//!
//! `SIGHUP` is left as it was inherited, so `nohup` works.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

pub(crate) struct Interrupts {
    /// The signal that has arrived, or zero.
    signal: Arc<AtomicUsize>,
}

impl Interrupts {
    pub(crate) fn catch() -> io::Result<Self> {
        let arrived = Arc::default();
        for &signal in TERM_SIGNALS {
            flag::register_usize(signal, Arc::clone(&arrived), signal as usize)?;
        }
        Ok(Self { signal: arrived })
    }

    pub(crate) fn have_arrived(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }

    /// Ends the process as the signal would have, if one has arrived.
    pub(crate) fn deliver(self) {
        if self.have_arrived() {
            // This returns only for a signal that it does not know.
            let _ = low_level::emulate_default_handler(self.signal.load(SeqCst) as i32);
        }
    }
}
