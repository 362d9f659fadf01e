//! What a search may spend.

use std::num::NonZeroUsize;
use std::time::Duration;

use grid_core::{Limits, Stop};

#[test]
fn each_limit_is_set_without_disturbing_the_others() {
    let threads = NonZeroUsize::new(999).unwrap();
    let limits = Limits::default().with_threads(threads).all_or_nothing();
    let limits = limits.with_time(Duration::MAX).with_memory(7);
    assert_eq!(
        (limits.threads(), limits.time(), limits.memory()),
        (threads, Some(Duration::MAX), 7)
    );
    assert!(limits.is_all_or_nothing() && !Limits::default().is_all_or_nothing());
}

#[test]
fn a_refusal_by_the_system_needs_no_higher_limit() {
    let refuse = || Vec::<u8>::new().try_reserve_exact(usize::MAX);
    assert_eq!(Limits::default().grant(30, 12, refuse), Err(Stop::Memory { needed: 42 }));
}
