//! Turns a solver's panic into a value, so that its input can be shrunk and shown.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// While a panic on this thread is being caught, room for its place and its message.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// What `work` gives, or the place and the message of its panic, which is not printed.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            CAUGHT.with_borrow_mut(|caught| match caught {
                Some(caught) => *caught = panic.to_string(),
                None => usual(panic),
            });
        }));
    });
    // A panic on one of the solver's own threads is printed there, and passed on without a message.
    let outer = CAUGHT.replace(Some("panicked".to_owned()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let caught = CAUGHT.replace(outer).unwrap_or_default();
    result.map_err(|_| caught)
}
