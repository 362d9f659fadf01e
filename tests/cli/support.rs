//! Runs the binary as a user would, and renders the result for a snapshot.

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use regex_lite::Regex;

pub(crate) const GRIDSOLVE: &str = env!("CARGO_BIN_EXE_gridsolve");

/// The top of the repository, where every command runs.
pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The command `gridsolve ARGS`, shielded from the settings of the terminal that runs the tests.
pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::new(GRIDSOLVE);
    command.args(args).current_dir(root());
    for variable in ["CLICOLOR", "CLICOLOR_FORCE", "NO_COLOR", "COLUMNS", "LINES", "CC", "CXX"] {
        command.env_remove(variable);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs `gridsolve ARGS` with nothing on standard input.
pub(crate) fn gridsolve(args: &[&str]) -> Run {
    gridsolve_with_input(args, "")
}

/// Runs `gridsolve ARGS` with `input` on standard input.
pub(crate) fn gridsolve_with_input(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(&mut command(args), input)
}

/// Runs `gridsolve LINE`, whose words are single spaces apart, with `input` on standard input.
pub(crate) fn run_line(line: &str, input: &str) -> Run {
    gridsolve_with_input(&words(line), input)
}

pub(crate) fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The exit status of `gridsolve ARGS` when nobody reads its standard output.
pub(crate) fn status_with_closed_output(args: &[&str]) -> i32 {
    let (_, writer) = std::io::pipe().unwrap();
    run(command(args).stdout(writer), "").status
}

/// Standard output and standard error as they arrive in one pipe, and the exit status.
pub(crate) fn interleaved(mut command: Command, input: &str) -> (String, i32) {
    let (both, writer) = std::io::pipe().unwrap();
    command.stdout(writer.try_clone().unwrap()).stderr(writer);
    let reading = thread::spawn(move || std::io::read_to_string(both).unwrap());
    let status = run(&mut command, input).status;
    drop(command);
    (reading.join().unwrap(), status)
}

/// Runs `gridsolve LINE` under `ulimit -v`.
#[cfg(target_os = "linux")]
pub(crate) fn in_address_space(kibibytes: u32, line: &str, input: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {kibibytes} && exec \"$0\" {line}"), GRIDSOLVE]);
    run(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), input)
}

/// Runs a [`command`] to its end.
pub(crate) fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().expect("the binary starts");
    let (stdin, input) = (child.stdin.take(), input.as_ref());
    let output = thread::scope(|scope| {
        // The program is free to stop reading, so a failed write is no fault.
        scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output().expect("the binary ends")
    });
    let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
    Run {
        args: command.get_args().map(|arg| arg.to_string_lossy().into_owned()).collect(),
        status: output.status.code().expect("no signal ended the program"),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// A finished run. It displays as a transcript, for `insta::assert_snapshot!`.
#[derive(Debug)]
pub(crate) struct Run {
    args: Vec<String>,
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    /// The standard output of a run that must have succeeded without a message.
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert!(self.status == 0 && self.stderr.is_empty(), "{self}");
        self.stdout
    }

    /// The transcript, with `[DIR]` in place of a folder that differs from run to run.
    pub(crate) fn without(&self, folder: &Path) -> String {
        self.to_string().replace(&*folder.to_string_lossy(), "[DIR]")
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "$ gridsolve {}", self.args.join(" "))?;
        for (name, text) in [("stdout", &self.stdout), ("stderr", &self.stderr)] {
            if !text.is_empty() {
                let unfinished = if text.ends_with('\n') { "" } else { "[no line feed]\n" };
                write!(f, "--- {name}\n{text}{unfinished}")?;
            }
        }
        writeln!(f, "--- exit status {}", self.status)
    }
}

/// A report with `#` for each time and amount of memory, and without the notes on waiting that a
/// busy machine can add.
pub(crate) fn without_measurements(report: &str) -> String {
    let mut hidden = report.to_owned();
    for (pattern, replacement) in [
        (r" \([\d.]+ s with its waits\)", ""),
        (r" +\d+\.\d{3} s", " # s"),
        (r" +\d+ MiB", " # MiB"),
    ] {
        hidden = Regex::new(pattern).unwrap().replace_all(&hidden, replacement).into_owned();
    }
    hidden
}
