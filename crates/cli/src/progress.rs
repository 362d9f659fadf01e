//! A line on standard error that says what long work is doing.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use grid_core::Bounds;
use indicatif::{ProgressBar, ProgressStyle};

/// Work that is over sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// A spinner that appears only on a terminal, and only once work is long. Dropping it erases it.
pub(crate) struct Progress {
    /// `None` unless standard error is a terminal.
    work: Option<Arc<Mutex<Option<Work>>>>,
    ticker: Once,
}

struct Work {
    started: Instant,
    text: String,
    spinner: Option<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Self {
        Self { work: io::stderr().is_terminal().then(Arc::default), ticker: Once::new() }
    }

    /// Says what is being done now. `text` is called only if there is a terminal to show it on.
    pub(crate) fn show(&self, text: impl FnOnce() -> String) {
        let Some(shared) = &self.work else { return };
        let begin = || Work { started: Instant::now(), text: String::new(), spinner: None };
        lock(shared).get_or_insert_with(begin).text = text();
        self.ticker.call_once(|| {
            let shared = Arc::downgrade(shared);
            // If no thread can be had, the work goes on unseen.
            let _ = thread::Builder::new().spawn(move || tick_while_alive(&shared));
        });
    }

    /// Shows the bounds of a search closing, as in `case 3: at least 41, at most 44`.
    pub(crate) fn show_bounds(&self, subject: impl std::fmt::Display, bounds: Bounds) {
        self.show(|| match bounds.upper {
            Some(upper) => format!("{subject}: at least {}, at most {upper}", bounds.lower),
            None => format!("{subject}: at least {}", bounds.lower),
        });
    }

    /// Erases the line until there is long work again.
    pub(crate) fn clear(&self) {
        let work = self.work.as_ref().and_then(|shared| lock(shared).take());
        if let Some(spinner) = work.and_then(|work| work.spinner) {
            spinner.finish_and_clear();
        }
    }

    /// Takes the line off the terminal while `print` writes whole lines to it.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        let guard = self.work.as_deref().map(lock);
        match guard.as_ref().and_then(|work| work.as_ref()?.spinner.as_ref()) {
            Some(spinner) => spinner.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

fn tick_while_alive(shared: &Weak<Mutex<Option<Work>>>) {
    while let Some(shared) = shared.upgrade() {
        if let Some(work) = lock(&shared).as_mut().filter(|work| work.started.elapsed() >= PATIENCE)
        {
            let spinner = work.spinner.get_or_insert_with(|| spinner(work.started.elapsed()));
            spinner.set_message(work.text.clone());
            spinner.tick();
        }
        thread::sleep(TICK);
    }
}

fn spinner(elapsed: Duration) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
    ProgressBar::new_spinner().with_style(style.expect("a valid template")).with_elapsed(elapsed)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
