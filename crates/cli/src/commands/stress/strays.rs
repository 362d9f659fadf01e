//! Descendants that left the program's process group, as a daemon does, and so outlive its kill.
//!
//! Linux can make the tester the parent of every orphan below it, and lists a process's children.
//! Other systems have no such means.

#[cfg(target_os = "linux")]
pub(super) use linux::Strays;

#[cfg(not(target_os = "linux"))]
pub(super) enum Strays {}

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub(super) fn adopt() -> Option<Self> {
        None
    }

    pub(super) fn kill(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Proof that every child of this process descends from the program under test.
    pub(crate) struct Strays(());

    impl Strays {
        /// Declines if there are children already, which a shell leaves behind when it `exec`s:
        /// their orphans could not be told from the program's.
        pub(crate) fn adopt() -> Option<Self> {
            children().filter(Vec::is_empty)?;
            process::set_child_subreaper(Some(process::getpid())).ok().map(|()| Self(()))
        }

        /// Each death hands the next generation to the tester, so this repeats until none is left.
        pub(crate) fn kill(&self) {
            let reap = |&stray: &Pid| {
                process::kill_process(stray, Signal::KILL).is_ok()
                    && process::waitpid(Some(stray), WaitOptions::empty()).is_ok()
            };
            while children().into_iter().flatten().filter(reap).count() > 0 {}
        }
    }

    /// Orphans go to the main thread, whose ID is that of the process.
    fn children() -> Option<Vec<Pid>> {
        let path = format!("/proc/self/task/{}/children", std::process::id());
        let list = std::fs::read_to_string(path).ok()?;
        list.split_whitespace().map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }
}
