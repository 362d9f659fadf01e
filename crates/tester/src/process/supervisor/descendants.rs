//! The processes below the supervisor, as Linux shows them in `/proc`.

use std::io;
use std::time::Duration;

use nix::sys::prctl;
use nix::sys::signal::{self, Signal};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use procfs::process::{Process, Task};

use super::meter::Sample;

/// Makes this process the parent of every orphan below it, so that a daemon stays a descendant.
pub(super) fn adopt_orphans() -> io::Result<()> {
    // Under a name of its own, it also outlives a `killall -9` of the tester.
    prctl::set_name(c"supervisor")?;
    Ok(prctl::set_child_subreaper(true)?)
}

/// A process that ends meanwhile is left out. A parent is read before its children, so the time of
/// one that it waits for meanwhile is not counted twice.
pub(super) fn sample() -> Sample {
    let (mut sample, mut ticks) = (Sample::default(), 0);
    let mut unvisited = own_children();
    while let Some(id) = unvisited.pop() {
        let Ok(process) = Process::new(id) else { continue };
        let Ok(stat) = process.stat() else { continue };
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        sample.memory = sample.memory.max(stat.rss * procfs::page_size());
        for thread in process.tasks().into_iter().flatten().flatten() {
            sample.is_runnable = sample.is_runnable || is_runnable(&thread);
            unvisited.extend(children(&thread));
        }
    }
    sample.cpu = Duration::from_secs(ticks) / procfs::ticks_per_second() as u32;
    sample
}

/// Each death hands the next generation to this process, so this repeats until none is left.
pub(super) fn kill() {
    let kill_and_wait = |&id: &i32| {
        let id = Pid::from_raw(id);
        signal::kill(id, Signal::SIGKILL).is_ok() && waitpid(id, None).is_ok()
    };
    while own_children().into_iter().filter(kill_and_wait).count() > 0 {}
}

fn is_runnable(thread: &Task) -> bool {
    thread.stat().is_ok_and(|stat| stat.state == 'R')
}

/// The main thread starts the program, and orphans go to it too.
fn own_children() -> Vec<i32> {
    let main_thread = Process::myself().and_then(|process| process.task_main_thread());
    main_thread.iter().flat_map(children).collect()
}

fn children(thread: &Task) -> impl Iterator<Item = i32> + use<> {
    thread.children().unwrap_or_default().into_iter().map(|id| id as i32)
}
