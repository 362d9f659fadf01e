//! Joins a target's [`Inputs`] to libFuzzer, and turns a finding into an input to paste.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{env, fmt, fs, process};

use libfuzzer_sys::arbitrary::{self, Arbitrary, Unstructured};

use crate::Choices;
use crate::inputs::Inputs;

/// Shrinking stops after this long: a garden with a side in the hundreds could take hours.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

static INPUTS: OnceLock<&dyn Inputs> = OnceLock::new();

fn inputs() -> &'static dyn Inputs {
    *INPUTS.get().expect("libFuzzer calls `start` first")
}

/// Puts the seeds into the `target`'s own corpus, if libFuzzer is about to read that.
pub fn start(target: &str, inputs: &'static dyn Inputs) {
    INPUTS.get_or_init(|| inputs);
    // The hook of `libfuzzer_sys` aborts at once, and a finding could then not be shrunk.
    drop(panic::take_hook());
    let own_corpus = Path::new("corpus").join(target);
    if let Some(corpus) = env::args_os().find(|word| Path::new(word).ends_with(&own_corpus)) {
        for (number, seed) in inputs.seeds().into_iter().enumerate() {
            let path = Path::new(&corpus).join(format!("seed-{number}"));
            fs::write(path, seed).expect("the corpus can be written to");
        }
    }
}

/// Changes the first `len` bytes of `buffer`, and gives their new length.
pub fn mutate(buffer: &mut [u8], len: usize, max_len: usize, seed: u32) -> usize {
    let mutated = inputs().mutated(&buffer[..len], &mut Choices::new(seed.into()));
    let len = mutated.len().min(max_len);
    buffer[..len].copy_from_slice(&mutated[..len]);
    len
}

/// The bytes of one run. `cargo fuzz fmt` prints them as the puzzle or the text that they stand for.
pub struct Input<'a>(&'a [u8]);

impl<'a> Arbitrary<'a> for Input<'a> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        bytes.bytes(bytes.len()).map(Self)
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&inputs().corpus_file(self.0)))
    }
}

impl Input<'_> {
    /// Runs the check. If it fails, the shrunk input goes to standard output, and the process aborts.
    pub fn check(&self) {
        if panic::catch_unwind(AssertUnwindSafe(|| inputs().check(self.0))).is_ok() {
            return;
        }
        if let Some((input, Failure { place, message })) = shrunk(self.0.to_vec()) {
            eprintln!("\nThe simplest input found that fails at {place}:\n");
            let mut out = io::stdout();
            out.write_all(&inputs().corpus_file(&input)).and_then(|()| out.flush()).ok();
            eprintln!("\n{message}\n");
        }
        process::abort();
    }
}

/// The simplest variant of `input` that fails on the same line of source, if `input` fails again.
fn shrunk(mut input: Vec<u8>) -> Option<(Vec<u8>, Failure)> {
    let (mut failure, began) = (Failure::of(&input)?, Instant::now());
    loop {
        let in_time = |_: &Vec<u8>| began.elapsed() < SHRINKING_TIME;
        let with_same_failure = |simpler: Vec<u8>| {
            let again = Failure::of(&simpler).filter(|it| it.place == failure.place)?;
            Some((simpler, again))
        };
        let found = inputs().simpler(&input).take_while(in_time).find_map(with_same_failure);
        let Some(simpler) = found else { return Some((input, failure)) };
        (input, failure) = simpler;
    }
}

/// A panic, and the line of source that raised it.
struct Failure {
    place: String,
    message: String,
}

impl Failure {
    fn of(input: &[u8]) -> Option<Self> {
        static LAST: Mutex<Option<Failure>> = Mutex::new(None);
        panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            let message = panic.payload().downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.payload().downcast_ref().copied()).unwrap_or_default();
            *LAST.lock().unwrap() = Some(Self { place, message: message.to_owned() });
        }));
        let result = panic::catch_unwind(AssertUnwindSafe(|| inputs().check(input)));
        result.err().and(LAST.lock().unwrap().take())
    }
}
