//! A line on standard error that says what long work is doing.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is over sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// A spinner that appears only on a terminal, and only once work is long.
/// Dropping it erases the line.
pub(crate) struct Progress {
    has_terminal: bool,
    spinner: Mutex<Option<Spinner>>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        Self { has_terminal: !ProgressDrawTarget::stderr().is_hidden(), spinner: Mutex::default() }
    }

    /// Says what is being done now. `text` is called only if there is a terminal to show it on.
    pub(crate) fn show(&self, text: impl FnOnce() -> String) {
        if self.has_terminal {
            self.spinner().get_or_insert_with(Spinner::start).bar.set_message(text());
        }
    }

    /// Erases the line until there is long work again.
    pub(crate) fn clear(&self) {
        *self.spinner() = None;
    }

    /// Takes the line off the terminal while `print` writes whole lines to it.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &*self.spinner() {
            Some(spinner) => spinner.bar.suspend(print),
            None => print(),
        }
    }

    fn spinner(&self) -> MutexGuard<'_, Option<Spinner>> {
        self.spinner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Spinner {
    bar: ProgressBar,
    /// Dropping this ends the thread that runs [`spin`].
    _keep_spinning: Sender<()>,
}

impl Spinner {
    fn start() -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
        let bar = ProgressBar::hidden().with_style(style.expect("the template is valid"));
        let (sender, receiver) = mpsc::channel();
        let shared = bar.clone();
        // If the system refuses a thread, the work goes on without a spinner.
        let _ = thread::Builder::new().spawn(move || spin(&shared, &receiver));
        Self { bar, _keep_spinning: sender }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Reveals `bar` after [`DELAY`], and turns it until the sender of `receiver` is dropped.
fn spin(bar: &ProgressBar, receiver: &Receiver<()>) {
    let goes_on_after = |wait| receiver.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if goes_on_after(DELAY) {
        bar.set_draw_target(ProgressDrawTarget::stderr());
        while goes_on_after(TICK) {
            bar.tick();
        }
    }
}
