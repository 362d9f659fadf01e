//! A line on standard error that says what long work is doing.
//!
//! It is drawn here because a progress-bar crate would link the maths library, and loading that
//! takes a tenth of a short run.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use console::Term;
use grid_core::Bounds;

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
    is_drawn: bool,
}

// Progress is a courtesy, so a failure to draw it is ignored.
impl Work {
    fn draw(&mut self) {
        let (terminal, elapsed) = (Term::stderr(), self.started.elapsed());
        let spoke = ['|', '/', '-', '\\'][(elapsed.as_millis() / TICK.as_millis() % 4) as usize];
        let line = format!("{spoke} {}s {}", elapsed.as_secs(), self.text);
        // A line that wrapped could not be erased.
        let room = usize::from(terminal.size().1).saturating_sub(1);
        self.erase();
        self.is_drawn = terminal.write_str(&console::truncate_str(&line, room, "")).is_ok();
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            let _ = Term::stderr().clear_line();
        }
    }
}

impl Progress {
    pub(crate) fn new() -> Self {
        let can_draw = io::stderr().is_terminal() && !console::is_dumb();
        Self { work: can_draw.then(Arc::default), ticker: Once::new() }
    }

    /// Says what is being done now. `text` is called only if there is a terminal to show it on.
    pub(crate) fn show(&self, text: impl FnOnce() -> String) {
        let Some(shared) = &self.work else { return };
        let begin = || Work { started: Instant::now(), text: String::new(), is_drawn: false };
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
        if let Some(mut work) = self.work.as_ref().and_then(|shared| lock(shared).take()) {
            work.erase();
        }
    }

    /// Takes the line off the terminal while `print` writes whole lines to it.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut guard = self.work.as_deref().map(lock);
        guard.iter_mut().flat_map(|work| work.as_mut()).for_each(Work::erase);
        print()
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
            work.draw();
        }
        thread::sleep(TICK);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
