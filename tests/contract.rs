//! The promises of [`Solve`], as tests. A solver joins with [`holds_for!`].

use std::fmt::Debug;
use std::fs;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use grid_core::{Limits, Outcome, Progress, Report, Solve, Stop};
use oracle::Puzzle;

/// Makes a test of each promise, for a type of solver and its [`Cases`].
macro_rules! holds_for {
    ($solver:ty, $cases:expr) => {
        $crate::contract::holds_for!($solver, $cases => [
            a_search_cancelled_at_any_gain_reports_what_it_last_told,
            with_no_time_there_is_still_a_solution,
            in_any_memory_what_is_known_is_true,
            all_or_nothing_gives_the_report_of_ample_memory_or_nothing,
            #[ignore = "slow"]
            a_search_keeps_to_its_memory_and_soon_gets_what_it_asks_for,
            #[ignore = "slow"]
            the_bounds_close_in_the_same_way_on_any_number_of_threads,
        ]);
    };
    ($solver:ty, $cases:expr => [$($(#[$attribute:meta])* $promise:ident,)*]) => {$(
        #[test]
        $(#[$attribute])*
        fn $promise() {
            $crate::contract::$promise::<$solver>(&$cases);
        }
    )*};
}
pub(crate) use holds_for;

/// What one solver is tried on. Every puzzle has a solution, and no instant optimum.
pub(crate) struct Cases<P> {
    /// Within the reference's reach, and each proven in [`AMPLE`] bytes.
    pub(crate) small: Vec<P>,
    /// Takes a second thread and a few megabytes, and is proven in a fraction of a second.
    pub(crate) long: P,
    /// The most bytes that a search of it holds on top of its memory limit.
    pub(crate) uncharged: usize,
}

const AMPLE: usize = 1 << 24;

/// Under a limit of at least this, a search now and then asks the system for this much, only to see
/// that it is there. No page of it is touched, but the counter of allocations cannot tell.
const HEADROOM: usize = 1 << 20;

/// A search's report, and all that it told its listener.
#[derive(Debug, PartialEq)]
struct Course {
    report: Report,
    told: Vec<Progress>,
}

/// Searches, and cancels at the gain that has the number `last_gain`.
///
/// Whatever stops it, each thing told must be a gain, the report must say what was last told, and
/// there must be a reason to stop exactly if there is no proof.
fn search_until<S: Solve<Puzzle: Puzzle>>(
    puzzle: &S::Puzzle,
    limits: Limits,
    last_gain: usize,
) -> Course {
    let (cancel, mut told) = (AtomicBool::new(false), Vec::new());
    let report = S::with_limits(limits).watch(puzzle, &cancel, &mut |progress| {
        cancel.fetch_or(told.len() == last_gain, Ordering::Relaxed);
        told.push(progress.clone());
    });
    let bounds = Vec::from_iter(told.iter().map(Progress::bounds));
    let narrows = bounds.is_sorted_by(|before, after| {
        let [was, is] = [before, after].map(|bounds| bounds.upper.unwrap_or(u32::MAX));
        before != after && before.lower <= after.lower && was >= is
    });
    ensure(narrows, puzzle, &bounds);
    let mut solutions = told.iter().filter_map(|progress| progress.best.as_ref());
    ensure(solutions.all(|it| puzzle.reference_cost(&it.moves) == Some(it.cost)), puzzle, &told);
    let is_bounded = matches!(report.outcome, Outcome::Bounded { .. });
    ensure(is_bounded == report.stop.is_some(), puzzle, &report);
    if !limits.is_all_or_nothing() {
        let Progress { lower, best } = told.last().cloned().unwrap_or_default();
        ensure(Report::stopped(Stop::Time, lower, best).outcome == report.outcome, puzzle, &report);
    }
    Course { report, told }
}

fn search<S: Solve<Puzzle: Puzzle>>(puzzle: &S::Puzzle, limits: Limits) -> Course {
    search_until::<S>(puzzle, limits, usize::MAX)
}

#[track_caller]
fn ensure(holds: bool, puzzle: &impl Puzzle, evidence: &dyn Debug) {
    assert!(holds, "{evidence:?}, on this input:\n{}", puzzle.to_input());
}

fn memory(bytes: usize) -> Limits {
    Limits::default().with_memory(bytes)
}

fn threads(count: usize) -> Limits {
    Limits::default().with_threads(NonZeroUsize::new(count).unwrap())
}

/// Searches in no memory, and then in ever more until there is a proof. Gives every report.
fn in_rising_memory<S: Solve<Puzzle: Puzzle>>(puzzle: &S::Puzzle, limits: Limits) -> Vec<Report> {
    let (mut reports, mut bytes) = (Vec::<Report>::new(), 0);
    while reports.last().is_none_or(|report| report.stop.is_some()) {
        let Course { report, .. } = search::<S>(puzzle, limits.with_memory(bytes));
        let is_explained = |stop| matches!(stop, Stop::Memory { needed } if needed > bytes);
        ensure(bytes < AMPLE && report.stop.is_none_or(is_explained), puzzle, &(bytes, &report));
        reports.push(report);
        bytes += bytes / 8 + 1024;
    }
    ensure(reports.len() > 1, puzzle, &"no memory is needed");
    reports
}

/// Holds all the `reports` on `puzzle` to the reference. Each must have a solution.
fn assert_true<P: Puzzle>(puzzle: &P, reports: &[Report]) {
    let optimum = puzzle.reference().unwrap().optimum().unwrap();
    for report in reports {
        let is_true = match &report.outcome {
            Outcome::Bounded { lower, best: Some(best) } => (*lower..=best.cost).contains(&optimum),
            outcome => outcome.optimum() == Some(optimum),
        };
        ensure(is_true, puzzle, &(report, optimum));
    }
}

pub(crate) fn a_search_cancelled_at_any_gain_reports_what_it_last_told<S>(cases: &Cases<S::Puzzle>)
where
    S: Solve<Puzzle: Puzzle>,
{
    let cancelled_at = |puzzle, gain| search_until::<S>(puzzle, Limits::default(), gain).report;
    for puzzle in &cases.small {
        let gains = search::<S>(puzzle, Limits::default()).told.len();
        assert_true(puzzle, &Vec::from_iter((0..=gains).map(|gain| cancelled_at(puzzle, gain))));
    }
    for report in (0..3).map(|gain| cancelled_at(&cases.long, gain)) {
        ensure(report.stop == Some(Stop::Cancelled), &cases.long, &report);
    }
}

pub(crate) fn with_no_time_there_is_still_a_solution<S>(cases: &Cases<S::Puzzle>)
where
    S: Solve<Puzzle: Puzzle>,
{
    let in_no_time =
        |puzzle| search::<S>(puzzle, Limits::default().with_time(Duration::ZERO)).report;
    cases.small.iter().for_each(|puzzle| assert_true(puzzle, &[in_no_time(puzzle)]));
    let report = in_no_time(&cases.long);
    let has_solution = report.outcome.solution().is_some();
    ensure(report.stop == Some(Stop::Time) && has_solution, &cases.long, &report);
}

pub(crate) fn in_any_memory_what_is_known_is_true<S>(cases: &Cases<S::Puzzle>)
where
    S: Solve<Puzzle: Puzzle>,
{
    for puzzle in &cases.small {
        assert_true(puzzle, &in_rising_memory::<S>(puzzle, Limits::default()));
    }
}

pub(crate) fn all_or_nothing_gives_the_report_of_ample_memory_or_nothing<S>(
    cases: &Cases<S::Puzzle>,
) where
    S: Solve<Puzzle: Puzzle>,
{
    for puzzle in &cases.small {
        let mut reports = in_rising_memory::<S>(puzzle, Limits::default().all_or_nothing());
        let ample = search::<S>(puzzle, memory(AMPLE)).report;
        ensure(reports.pop() == Some(ample), puzzle, &"the report differs");
        let nothing = Outcome::Bounded { lower: 0, best: None };
        ensure(reports.iter().all(|report| report.outcome == nothing), puzzle, &reports);
    }
}

/// Each request at least doubles the limit. Only the calling thread's allocations are counted.
pub(crate) fn a_search_keeps_to_its_memory_and_soon_gets_what_it_asks_for<S>(
    cases: &Cases<S::Puzzle>,
) where
    S: Solve<Puzzle: Puzzle>,
{
    let (mut limit, mut peaks) = (1 << 18, Vec::new());
    loop {
        let (mut solver, mut stop) = (S::with_limits(threads(1).with_memory(limit)), None);
        let run = || stop = solver.watch(&cases.long, &AtomicBool::new(false), &mut |_| {}).stop;
        let peak = allocation_counter::measure(run).bytes_max as usize;
        peaks.push((limit, peak));
        let headroom = if limit < HEADROOM { 0 } else { HEADROOM };
        ensure(peak <= limit + headroom + cases.uncharged, &cases.long, &peaks);
        let Some(Stop::Memory { needed }) = stop else { break };
        ensure(needed > 2 * limit, &cases.long, &(limit, needed));
        limit = needed;
    }
    // The search was not stopped for want of memory that it would not have used.
    let [.., (too_little, _), (_, used)] = peaks[..] else { panic!("it never ran out: {peaks:?}") };
    ensure(used > too_little * 3 / 4, &cases.long, &peaks);
}

pub(crate) fn the_bounds_close_in_the_same_way_on_any_number_of_threads<S>(cases: &Cases<S::Puzzle>)
where
    S: Solve<Puzzle: Puzzle>,
{
    let [alone, shared] = [1, 3].map(|count| search::<S>(&cases.long, threads(count)));
    ensure(alone.report.stop.is_none() && alone.told.len() > 3, &cases.long, &alone);
    ensure(shared == alone, &cases.long, &(&shared, &alone));
    if cfg!(target_os = "linux") {
        let started = threads_started::<S>(&cases.long, threads(3));
        ensure(started == 2, &cases.long, &format_args!("the search started {started} threads"));
    }
}

/// On Linux a thread takes the name of the one that starts it, which tells a search's threads from
/// those of other tests.
fn threads_started<S: Solve<Puzzle: Puzzle>>(puzzle: &S::Puzzle, limits: Limits) -> usize {
    const NAME: &str = "counted search";
    fs::write("/proc/thread-self/comm", NAME).unwrap();
    let (cancel, mut namesakes) = (AtomicBool::new(false), 0);
    S::with_limits(limits).watch(puzzle, &cancel, &mut |_| {
        let tasks = fs::read_dir("/proc/self/task").unwrap().flatten();
        let names = tasks.flat_map(|task| fs::read_to_string(task.path().join("comm")));
        namesakes = namesakes.max(names.filter(|name| name.trim_end() == NAME).count() - 1);
        cancel.store(namesakes > 0, Ordering::Relaxed);
    });
    namesakes
}
