//! The process that starts one run of the program, watches it and cleans up after it.
//!
//! The program's input is a file, so it may read none of it. Its output is drained by threads that
//! keep a bounded part. It leads a process group (a job on Windows), which is killed at the end.

mod capture;
#[cfg_attr(not(target_os = "linux"), path = "supervisor/descendants_unknown.rs")]
mod descendants;
mod input_file;
mod meter;
#[cfg_attr(not(unix), path = "supervisor/resources_unknown.rs")]
mod resources;

use std::io::{self, Read};
use std::process::Stdio;
use std::thread;

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::process::command_line::CommandLine;
use crate::process::error::Error;
use crate::process::interrupts::Interrupts;
use crate::process::protocol::{self, Request};
use crate::program::{Ending, Run, Usage};
use capture::{Capture, Excerpts, FirstBytes};
use input_file::InputFile;
use meter::Meter;

/// Does the work of a supervisor: takes a request on standard input, and replies on standard output.
pub fn supervise() -> io::Result<()> {
    protocol::write_reply(&mut io::stdout().lock(), serve_request())
}

fn serve_request() -> Result<(Run, Usage), Error> {
    let Request { command, limits, input_bytes } = Request::read(&mut io::stdin().lock())?;
    let input = InputFile::new(io::stdin().take(input_bytes))?;
    // The tester sends nothing more, so this thread ends when the tester gives up or dies.
    let watcher = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    let interrupts = Interrupts::catch()?;
    descendants::adopt_orphans()?;
    resources::set_inherited_limits(limits.large_stack)?;

    let mut meter = Meter::start();
    let mut child = spawn(&command, input.stdin()?)?;
    let stdout =
        Capture::new(child.stdout().take().expect("a pipe"), FirstBytes::new(limits.output));
    let stderr = Capture::new(child.stderr().take().expect("a pipe"), Excerpts::default());
    let ending = loop {
        match child.inner_mut().try_wait()? {
            Some(status) if status.success() => break Some(Ending::Success),
            Some(status) => break Some(Ending::Crash(status.to_string())),
            None if watcher.is_finished() || interrupts.have_arrived() => break None,
            None if stdout.kept().has_overflowed => break Some(Ending::OutputLimit),
            None => match meter.sample(&limits) {
                None => thread::sleep(meter.interval()),
                passed_limit => break passed_limit,
            },
        }
    };
    let elapsed = meter.elapsed();
    kill_everything(&mut *child);

    let mut usage = meter.total(elapsed)?;
    usage.input_unread = input.is_untouched()?;
    let (stdout, stderr) = (stdout.finish(), stderr.finish().into_bytes());
    let has_used = |share| limits.memory.is_some_and(|limit| usage.memory > Some(limit / share));
    let ending = match ending.ok_or(Error::Interrupted)? {
        _ if stdout.has_overflowed => Ending::OutputLimit,
        _ if has_used(1) => Ending::MemoryLimit,
        // An array that doubles can be refused its next size well below the limit. A program that
        // is refused while it holds little has asked for a wild size, which is a crash.
        Ending::Crash(_) if has_used(4) && says_memory_was_refused(&stderr) => Ending::MemoryLimit,
        ending => ending,
    };
    Ok((Run::new(ending, stdout.bytes, stderr), usage))
}

/// The last words of C++, of Python and Java, of Rust and of Go.
fn says_memory_was_refused(stderr: &[u8]) -> bool {
    let stderr = String::from_utf8_lossy(stderr);
    let words = ["std::bad_alloc", "MemoryError", "memory allocation of", "out of memory"];
    words.iter().any(|words| stderr.contains(words))
}

fn spawn(command: &CommandLine, stdin: Stdio) -> Result<Box<dyn ChildWrapper>, Error> {
    let mut command = command.to_command();
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let program = command.get_program().into();
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    // Without `KillOnDrop`, the job would outlive a supervisor that is killed.
    command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
    command.spawn().map_err(|cause| Error::Start { program, cause })
}

fn kill_everything(child: &mut dyn ChildWrapper) {
    // Either kill fails if there is nothing left to kill. The second is for a program that has
    // left its own group.
    let _ = child.start_kill();
    let _ = child.inner_mut().kill();
    let _ = child.inner_mut().wait();
    descendants::kill();
}
