//! Running a Java program.

mod file_name;
mod main_class;

use std::path::Path;

use itertools::Itertools;

use crate::process::command_line::CommandLine;
use crate::process::error::Error;
use crate::program::{Ending, Limits, Run};
pub(super) use file_name::file_name;

const FLAGS: [&str; 5] = [
    // This leaves seven eighths of the heap for what lasts, such as one large array.
    "-XX:NewRatio=7",
    // Otherwise a full heap ends only the thread that meets it.
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:+DisplayVMOutputToStderr",
    "-Xss64m",
    "-DONLINE_JUDGE=true",
];

/// By default a virtual machine reserves gigabytes of addresses, which `ulimit -v` may not allow.
/// The threads of the other collectors would also add to the CPU time.
const MODEST_RESERVATIONS: &str =
    "-XX:+UseSerialGC -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m";

/// What the process may take beside its heap: the stack, and the virtual machine itself.
const BESIDE_THE_HEAP: u64 = 128 << 20;

/// The virtual machine does not start with much less.
const SMALLEST_HEAP: u64 = 4 << 20;

/// `javac`, set to build in the folder that it runs in.
pub(super) fn compiler() -> CommandLine {
    tool("javac", "-J").args("-J-Xmx256m -encoding UTF-8 -cp . -d .".split(' '))
}

/// `prefix` is what the tool wants before an option for its virtual machine.
fn tool(name: &str, prefix: &str) -> CommandLine {
    let options = MODEST_RESERVATIONS.split(' ').map(|option| format!("{prefix}{option}"));
    // The C library would reserve another 64 MiB for each thread.
    CommandLine::new(name).args(options).variable("MALLOC_ARENA_MAX", "1")
}

/// A virtual machine that cannot start has not looked at the solution, so that is no verdict.
pub(super) fn check_started(run: &Run) -> Result<(), Error> {
    let signs = ["during initialization of VM", "insufficient memory for the Java Runtime"];
    let said = run.text() + &String::from_utf8_lossy(&run.stderr);
    match run.ending != Ending::Success && signs.iter().any(|sign| said.contains(sign)) {
        true => Err(Error::JavaCannotStart(said.lines().take(3).join(" "))),
        false => Ok(()),
    }
}

/// The command that runs the classes in `folder`, which come from `source`, or a compile error.
pub(super) fn program(folder: &Path, source: &Path) -> Result<Result<CommandLine, String>, Error> {
    let class =
        main_class::find(folder, &source.file_stem().unwrap_or_default().to_string_lossy())?;
    let command = |class| tool("java", "").args(FLAGS).arg("-cp").arg(folder).arg(class);
    Ok(class.map(command).ok_or("No class has a `public static void main(String[])`.\n".into()))
}

/// Puts the memory limit on the heap. The size of the process says little, as it counts garbage.
pub(super) fn with_heap(
    java: CommandLine,
    bytes: u64,
    mut limits: Limits,
) -> (CommandLine, Limits) {
    limits.memory = Some(bytes.saturating_add(BESIDE_THE_HEAP));
    (java.first_arg(format!("-Xmx{}k", bytes.max(SMALLEST_HEAP) >> 10)), limits)
}

pub(super) fn has_filled_its_heap(run: &Run) -> bool {
    let last_words = "Terminating due to java.lang.OutOfMemoryError";
    matches!(run.ending, Ending::Crash(_))
        && String::from_utf8_lossy(&run.stderr).contains(last_words)
}
