//! Running a Java program.

mod main_class;

use std::path::Path;

use walkdir::WalkDir;

use super::run_tool;
use crate::process::command_line::CommandLine;
use crate::process::error::Error;
use crate::process::runner::Runner;
use crate::program::{Ending, Limits, Run};

/// The name under which a source is compiled, unless its public class needs another.
pub(super) const USUAL_FILE: &str = "Main.java";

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
    tool("javac", "-J")
        .args("-J-Xmx256m -J-Duser.language=en -encoding UTF-8 -cp . -d .".split(' '))
}

/// The name that `javac` asks for in these `messages`, as a public class must be in a file of its name.
pub(super) fn file_asked_for(messages: &str) -> Option<&str> {
    let is_in_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let names =
        messages.lines().filter_map(|it| it.split_once("should be declared in a file named "));
    names.map(|(_, name)| name).find(|name| name.trim_start_matches(is_in_name) == ".java")
}

/// `prefix` is what the tool wants before an option for its virtual machine.
fn tool(name: &str, prefix: &str) -> CommandLine {
    let options = MODEST_RESERVATIONS.split(' ').map(|option| format!("{prefix}{option}"));
    // The C library would reserve another 64 MiB for each thread.
    CommandLine::new(name).args(options).variable("MALLOC_ARENA_MAX", "1")
}

/// The command that runs the classes in `folder`, which come from `source`, or a compile error.
pub(super) fn program(
    runner: &Runner,
    folder: &Path,
    source: &Path,
) -> Result<Result<CommandLine, String>, Error> {
    let paths =
        WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|it| it.into_path());
    let classes =
        Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|it| it == "class")));
    let mut class = None;
    if !classes.is_empty() {
        let javap = tool("javap", "-J").args(["-J-Xmx256m", "-version"]).args(classes);
        let listing = run_tool(runner, &javap)?.map_err(|said| Error::broken_tool(&javap, said))?;
        class =
            main_class::find(&listing, &source.file_stem().unwrap_or_default().to_string_lossy())?;
    }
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
