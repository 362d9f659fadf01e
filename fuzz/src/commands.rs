//! What `fuzz/run` asks of this program besides fuzzing.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fs, panic, process};

use crate::targets::{TARGETS, Target};

/// Shrinking stops after this long: a garden with a side in the hundreds could take hours.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// Runs the command in the program's arguments, and gives its exit status.
pub fn run() -> i32 {
    let arguments = Vec::from_iter(env::args().skip(1));
    let out = &mut io::stdout();
    let result = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["list"] => TARGETS.iter().try_for_each(|it| writeln!(out, "{:18} {}", it.name, it.claim)),
        ["sources", name] => writeln!(out, "{}", target_named(name).sources.join("\n")),
        ["seed", name, folder] => write_seeds(target_named(name), Path::new(folder)),
        ["replay", file] => {
            return replay(file).unwrap_or_else(|it| refuse(&format!("{file}: {it}")));
        }
        _ => refuse("start this program through fuzz/run"),
    };
    result.map_or_else(|error| refuse(&error.to_string()), |()| 0)
}

pub fn target_named(name: &str) -> &'static Target {
    let target = TARGETS.iter().find(|target| target.name == name);
    target.unwrap_or_else(|| refuse(&format!("there is no target {name}; fuzz/run lists them")))
}

fn refuse(cause: &str) -> ! {
    eprintln!("error: {cause}");
    process::exit(2)
}

fn write_seeds(target: &Target, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut seeds = target.inputs.seeds().into_iter().enumerate();
    seeds.try_for_each(|(number, seed)| fs::write(folder.join(number.to_string()), seed))
}

/// Shrinks the finding in `file`. Its failure goes to standard error, and its input to standard
/// output.
fn replay(file: &str) -> io::Result<i32> {
    let mut input = fs::read(file)?;
    let Some(target) = TARGETS.iter().find(|target| file.contains(target.name)) else {
        return Err(io::Error::other("the path of a finding must hold the name of its target"));
    };
    let Some(mut failure) = Failure::of(target, &input) else {
        eprintln!("{} passes on this input", target.name);
        return Ok(0);
    };

    let began = Instant::now();
    loop {
        let in_time = |_: &Vec<u8>| began.elapsed() < SHRINKING_TIME;
        let with_same_failure = |simpler: Vec<u8>| {
            let again = Failure::of(target, &simpler).filter(|it| it.place == failure.place)?;
            Some((simpler, again))
        };
        let found = target.inputs.simpler(&input).take_while(in_time).find_map(with_same_failure);
        let Some(simpler) = found else { break };
        (input, failure) = simpler;
    }
    io::stdout().write_all(&target.inputs.corpus_file(&input))?;
    io::stdout().flush()?;
    eprintln!("\n{} fails on that input, at {}:\n{}", target.name, failure.place, failure.message);
    Ok(1)
}

/// A panic, and the line of source that raised it.
struct Failure {
    place: String,
    message: String,
}

impl Failure {
    fn of(target: &Target, input: &[u8]) -> Option<Self> {
        static LAST: Mutex<Option<Failure>> = Mutex::new(None);
        // This takes the place of libFuzzer's hook, which aborts.
        panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            let message = panic.payload().downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.payload().downcast_ref().copied()).unwrap_or_default();
            *LAST.lock().unwrap() = Some(Self { place, message: message.to_owned() });
        }));
        let result = panic::catch_unwind(panic::AssertUnwindSafe(|| target.inputs.check(input)));
        drop(panic::take_hook());
        result.err().and(LAST.lock().unwrap().take())
    }
}
