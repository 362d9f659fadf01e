//! A second build of gridsolve, which takes turns with the first so that noise affects both equally.

use std::mem;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::measure::Run;

pub(crate) struct Rival {
    pub(crate) path: PathBuf,
    row: Mutex<Row>,
}

/// The sums over the runs of one row of a table: the first build's, and the rival's.
#[derive(Default)]
struct Row {
    times: [Duration; 2],
    cpu_times: [Duration; 2],
    differences: usize,
}

impl Rival {
    /// Under one is a gain. Two runs differ if only one has a proof, or their proven outputs do.
    pub(crate) const HEADINGS: [&str; 3] =
        ["Time over rival's", "CPU over rival's", "Runs that differ"];

    pub(crate) fn new(path: PathBuf) -> Arc<Self> {
        Arc::new(Self { path, row: Mutex::default() })
    }

    /// Notes what the two builds made of the same work.
    pub(crate) fn add(&self, ours: &Run, theirs: &Run) {
        let mut row = self.row.lock().expect("no thread has panicked");
        for (build, run) in [ours, theirs].into_iter().enumerate() {
            row.times[build] += run.time;
            row.cpu_times[build] += run.cpu_time;
        }
        let differ = ours.proven != theirs.proven || (ours.proven && ours.output != theirs.output);
        row.differences += usize::from(differ);
    }

    /// The cells under the [`HEADINGS`](Self::HEADINGS), for the runs since the last call.
    pub(crate) fn take_cells(&self) -> [String; 3] {
        let row = mem::take(&mut *self.row.lock().expect("no thread has panicked"));
        if row.times[1].is_zero() {
            return Default::default();
        }
        let ratio =
            |[ours, theirs]: [Duration; 2]| format!("{:.2}x", ours.div_duration_f64(theirs));
        [ratio(row.times), ratio(row.cpu_times), row.differences.to_string()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_compares_its_own_runs() {
        let run = |seconds, proven, output: &str| Run {
            time: Duration::from_secs(seconds),
            cpu_time: Duration::from_secs(seconds + 1),
            proven,
            output: output.into(),
            ..Run::default()
        };
        let rival = Rival::new(PathBuf::new());
        rival.add(&run(1, true, "8"), &run(3, true, "9"));
        rival.add(&run(1, false, "7 to 9"), &run(5, false, "6 to 9"));
        assert_eq!(rival.take_cells(), ["0.25x", "0.40x", "1"]);
        rival.add(&run(3, true, "8"), &run(1, true, "8"));
        assert_eq!(rival.take_cells(), ["3.00x", "2.00x", "0"]);
    }
}
