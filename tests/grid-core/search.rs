//! The parts that the solvers are built from. `tests/contract.rs` holds each whole solver to them.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use grid_core::{Allocate, Buckets, Budget, Direction, Limits, Progress, Reporter, Stop};

static NEVER: AtomicBool = AtomicBool::new(false);

fn within(bytes: usize) -> Budget<'static> {
    Budget::new(Limits::default().with_memory(bytes), &NEVER)
}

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
fn accounts_share_the_limit_and_give_back_what_they_hold() {
    let budget = within(99);
    let mut first = budget.account();
    let table = first.with_capacity::<u64>(10).unwrap();
    assert_eq!(budget.account().with_capacity::<u8>(9), Err(Stop::Memory { needed: 200 }));
    assert!(budget.account().with_capacity::<u8>(8).is_ok());
    first.release(&table);
    assert!(first.with_capacity::<u8>(88).is_ok());
    drop(first);
    assert!(budget.account().with_capacity::<u8>(88).is_ok());
}

#[test]
fn a_table_grows_only_if_its_old_and_new_blocks_fit_at_once() {
    let most_items = |bytes| {
        let (budget, mut items) = (within(bytes), Vec::new());
        let mut memory = budget.account();
        while memory.push(&mut items, 0_u8).is_ok() {}
        items.len()
    };
    assert_eq!([most_items(72 + 144 - 1), most_items(72 + 144)], [64, 128]);
}

#[test]
fn a_refusal_by_the_system_is_a_stop_that_needs_no_higher_limit() {
    assert_eq!(within(99).grant(30, 12, || Err(())), Err(Stop::Memory { needed: 42 }));
    let too_many = Budget::unlimited().account().with_capacity::<u64>(usize::MAX);
    assert!(matches!(too_many, Err(Stop::Memory { .. })), "{too_many:?}");
}

#[test]
fn all_or_nothing_makes_the_first_refusal_final() {
    let budget = Budget::new(Limits::default().with_memory(10).all_or_nothing(), &NEVER);
    let refusal = Stop::Memory { needed: 18 * 2 };
    assert_eq!(budget.if_it_fits(budget.account().filled(16, 0_u8)), Err(refusal));
    assert_eq!(budget.account().filled(1, 0_u8), Err(refusal));
    assert_eq!(budget.check(), Err(refusal));
}

#[test]
fn only_long_jobs_get_other_threads_and_only_if_that_is_allowed() {
    for (threads, are_long, are_here) in [(2, true, false), (2, false, true), (1, true, true)] {
        let limits = Limits::default().with_threads(NonZeroUsize::new(threads).unwrap());
        let (budget, here) = (Budget::new(limits, &NEVER), thread::current().id());
        let is_here = || thread::current().id() == here;
        assert_eq!(budget.join(are_long, is_here, is_here), (are_here, are_here));
        assert_eq!(budget.among_threads(are_long, is_here), are_here, "{threads}, {are_long}");
    }
}

/// Each of the inner jobs waits to hear from the other, so they end well only side by side.
#[test]
fn a_thread_that_has_ended_its_job_helps_with_the_other() {
    let budget = Budget::new(Limits::default().with_threads(NonZeroUsize::new(2).unwrap()), &NEVER);
    let ((to_first, at_first), (to_second, at_second)) = (mpsc::channel(), mpsc::channel());
    let meet = |to: mpsc::Sender<()>, from: mpsc::Receiver<()>| {
        move || to.send(()).is_ok() && from.recv_timeout(Duration::from_secs(60)).is_ok()
    };
    let inner = || budget.join(true, meet(to_second, at_first), meet(to_first, at_second));
    assert_eq!(budget.join(true, inner, || ()).0, (true, true));
}

#[test]
fn what_fits_beside_another_job_does_not_depend_on_which_goes_first() {
    let budget =
        Budget::new(Limits::default().with_memory(99).with_threads(NonZeroUsize::MIN), &NEVER);
    let job = || budget.account().with_capacity::<u8>(80).is_ok();
    assert_eq!(budget.join(true, job, job), (true, false));
    assert_eq!(budget.join(false, job, job), (true, true));
}

#[test]
fn buckets_act_like_a_stack_for_each_key_and_hold_only_their_items() {
    let budget = within(20_000);
    let (mut buckets, mut plain) = (Buckets::new(&budget), vec![Vec::new(); 5]);
    for item in 0..40_000_usize {
        let (key, is_filling) = (item * item % 8191 % 5, item % 1000 < 980);
        if is_filling {
            buckets.push(key, item).unwrap();
            plain[key].push(item);
        } else if let Some(stack) = plain.iter_mut().find(|stack| !stack.is_empty()) {
            let batch = buckets.pop_batch(4).unwrap();
            assert_eq!(batch, stack.split_off(stack.len() - batch.len()), "at step {item}");
        }
        assert_eq!(buckets.len(), plain.iter().map(Vec::len).sum(), "at step {item}");
        assert_eq!(buckets.least_key(), plain.iter().position(|stack| !stack.is_empty()));
    }
    assert!((0..3000).try_for_each(|item| buckets.push(0, item)).is_err());
}

#[test]
fn a_listener_hears_only_of_gains() {
    let mut heard = Vec::new();
    let mut listener = |progress: &Progress| heard.push((progress.lower, progress.bounds().upper));
    let mut reporter = Reporter::new(&mut listener);
    reporter.prove(2);
    reporter.prove(2);
    reporter.offer(3, || vec![Direction::Up; 3]);
    reporter.offer(3, || unreachable!("these moves are no better"));
    assert_eq!(heard, [(2, None), (2, Some(3))]);
}

#[test]
#[should_panic(expected = "less than the lower bound")]
fn a_solution_under_the_lower_bound_is_never_reported() {
    let mut listener = |_: &Progress| {};
    let mut reporter = Reporter::new(&mut listener);
    reporter.prove(2);
    reporter.offer(1, || vec![Direction::Up]);
}
