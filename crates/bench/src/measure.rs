//! One run of one program: its time, its peak memory and its output.
//!
//! A child's peak memory starts from that of the process that made it, and the runner grows as it
//! generates inputs. So each run goes through a *launcher*, a fresh copy of this binary that does
//! nothing but start the program, time it and report.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, str};

use anyhow::{Context, Result, bail, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use tempfile::NamedTempFile;

use crate::rival::Rival;

/// The first argument of a launcher that forks. The output file and the command follow.
const FORK: &str = "--fork";

/// The same for one that spawns, which adds less to the time but overstates a small program's memory.
const SPAWN: &str = "--spawn";

/// The exit status with which gridsolve says that a limit ended a search.
const UNPROVEN: i32 = 3;

/// The unit of `ru_maxrss`, in bytes.
const RSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

/// A file for a program's standard input.
pub(crate) struct Input(NamedTempFile);

impl Input {
    pub(crate) fn new(write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<Self> {
        let file = NamedTempFile::new()?;
        let mut out = BufWriter::new(file.reopen()?);
        write(&mut out)?;
        out.flush()?;
        Ok(Self(file))
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }
}

#[derive(Default)]
pub(crate) struct Run {
    pub(crate) time: Duration,
    pub(crate) cpu_time: Duration,
    pub(crate) peak_bytes: u64,
    pub(crate) proven: bool,
    pub(crate) output: Vec<u8>,
}

pub(crate) struct Program {
    pub(crate) path: PathBuf,
    args: Vec<String>,
    rival: Option<Arc<Rival>>,
}

impl Program {
    pub(crate) fn new(path: impl Into<PathBuf>, args: &[&str]) -> Self {
        Self { path: path.into(), args: args.iter().map(|&arg| arg.into()).collect(), rival: None }
    }

    /// This program, with `rival` given the same work after each of its runs.
    pub(crate) fn beside(self, rival: Option<Arc<Rival>>) -> Self {
        Self { rival, ..self }
    }

    /// Runs for the time and the peak memory.
    pub(crate) fn run(&self, input: &Input) -> Result<Run> {
        self.run_into(FORK, input, NamedTempFile::new()?.path())
    }

    /// Runs for the time alone, with less overhead than [`run`](Self::run).
    pub(crate) fn time(&self, input: &Input) -> Result<Run> {
        self.run_into(SPAWN, input, NamedTempFile::new()?.path())
    }

    /// Times with the output thrown away, so that writing it costs nothing.
    pub(crate) fn time_without_output(&self, input: &Input) -> Result<Run> {
        self.run_into(SPAWN, input, Path::new("/dev/null"))
    }

    fn run_into(&self, how: &str, input: &Input, output: &Path) -> Result<Run> {
        let run = self.run_as(&self.path, how, input, output)?;
        if let Some(rival) = &self.rival {
            rival.add(&run, &self.run_as(&rival.path, how, input, output)?);
        }
        Ok(run)
    }

    fn run_as(&self, path: &Path, how: &str, input: &Input, output: &Path) -> Result<Run> {
        let mut launcher = Command::new(env::current_exe()?);
        launcher.arg(how).arg(output).arg(path).args(&self.args);
        let launched = launcher.stdin(input.0.reopen()?).output()?;
        let (name, errors) = (path.display(), String::from_utf8_lossy(&launched.stderr));
        ensure!(launched.status.success(), "cannot time {name}: {}", errors.trim_end());
        let report = str::from_utf8(&launched.stdout)?.split_whitespace().map(str::parse);
        let [time, cpu_time, peak_bytes, proven] = report.collect::<Result<Vec<u64>, _>>()?[..]
        else {
            bail!("the launcher's report is not four numbers");
        };
        let [time, cpu_time] = [time, cpu_time].map(Duration::from_nanos);
        Ok(Run { time, cpu_time, peak_bytes, proven: proven == 1, output: fs::read(output)? })
    }
}

/// Does the launcher's job, if this process is one.
pub(crate) fn launch_if_asked() -> Option<Result<()>> {
    match &Vec::from_iter(env::args_os().skip(1))[..] {
        [how, output, path, args @ ..] if how == FORK || how == SPAWN => {
            Some(launch(how == FORK, output, path, args))
        }
        _ => None,
    }
}

fn launch(forks: bool, output: &OsString, path: &OsString, args: &[OsString]) -> Result<()> {
    let mut command = Command::new(path);
    command.args(args).stdout(File::create(output)?);
    // Setting a group ID makes the standard library fork. Otherwise the child would start in the
    // launcher's address space, and its peak memory would include all that is mapped there.
    if forks {
        command.gid(nix::unistd::getgid().as_raw());
    }

    let start = Instant::now();
    let status = command.status().context("the program does not start")?;
    let time = start.elapsed();

    ensure!(matches!(status.code(), Some(0 | UNPROVEN)), "the program ended with {status}");
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu_time = (usage.user_time() + usage.system_time()).num_nanoseconds();
    let peak_bytes = usage.max_rss() as u64 * RSS_UNIT;
    println!("{} {cpu_time} {peak_bytes} {}", time.as_nanos(), u8::from(status.success()));
    Ok(())
}

/// The runs of one program.
#[derive(Default)]
pub(crate) struct Runs {
    times: Vec<Duration>,
    peak_bytes: u64,
    unproven: usize,
}

impl Runs {
    pub(crate) const HEADINGS: [&str; 4] = ["Median", "Worst", "Peak memory", "Unproven"];

    pub(crate) fn add(&mut self, run: &Run) {
        self.times.insert(self.times.partition_point(|&time| time < run.time), run.time);
        self.peak_bytes = self.peak_bytes.max(run.peak_bytes);
        self.unproven += usize::from(!run.proven);
    }

    pub(crate) fn total(&self) -> Duration {
        self.times.iter().sum()
    }

    pub(crate) fn median(&self) -> Duration {
        let count = self.times.len();
        (self.times[(count - 1) / 2] + self.times[count / 2]) / 2
    }

    fn worst(&self) -> Duration {
        self.times[self.times.len() - 1]
    }

    /// The cells of a table under the [`HEADINGS`](Self::HEADINGS).
    pub(crate) fn cells(&self) -> [String; 4] {
        let [median, worst] = [self.median(), self.worst()].map(crate::table::time);
        [median, worst, crate::table::memory(self.peak_bytes), self.unproven.to_string()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_summed_up_in_any_order() {
        let mut runs = Runs::default();
        for (seconds, peak_bytes, proven) in
            [(9, 1, true), (1, 7, false), (5, 2, true), (3, 1, true)]
        {
            runs.add(&Run {
                time: Duration::from_secs(seconds),
                peak_bytes,
                proven,
                ..Run::default()
            });
        }
        assert_eq!(
            [runs.median(), runs.worst(), runs.total()],
            [4, 9, 18].map(Duration::from_secs)
        );
        assert_eq!((runs.peak_bytes, runs.unproven), (7, 1));
    }
}
