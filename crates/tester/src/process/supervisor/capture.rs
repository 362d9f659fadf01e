//! Draining a pipe while keeping only a bounded part of what comes through it.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

use crate::program::sanitizer_report;

/// How long to wait for a pipe to close after the kill, in case something that survived holds it.
const GRACE: Duration = Duration::from_secs(2);

/// The size of an excerpt, apart from the rest of its last line.
const EXCERPT_BYTES: usize = 16 << 10;

/// A choice of what to keep.
pub(super) trait Keep: Default + Send + 'static {
    fn add(&mut self, bytes: &[u8]);
}

/// A thread that reads one pipe to its end.
pub(super) struct Capture<K> {
    kept: Arc<Mutex<K>>,
    /// Hangs up when the thread is done.
    done: Receiver<()>,
}

impl<K: Keep> Capture<K> {
    pub(super) fn new(mut pipe: impl Read + Send + 'static, keep: K) -> Self {
        let kept = Arc::new(Mutex::new(keep));
        let (shared, (running, done)) = (Arc::clone(&kept), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; EXCERPT_BYTES];
            loop {
                match pipe.read(&mut buffer) {
                    Ok(length @ 1..) => lock(&shared).add(&buffer[..length]),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    _ => break drop(running),
                }
            }
        });
        Self { kept, done }
    }

    pub(super) fn kept(&self) -> MutexGuard<'_, K> {
        lock(&self.kept)
    }

    pub(super) fn finish(self) -> K {
        let _ = self.done.recv_timeout(GRACE);
        mem::take(&mut self.kept())
    }
}

fn lock<K>(kept: &Mutex<K>) -> MutexGuard<'_, K> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The first bytes, up to a limit.
#[derive(Default)]
pub(super) struct FirstBytes {
    pub(super) bytes: Vec<u8>,
    limit: usize,
    pub(super) has_overflowed: bool,
}

impl FirstBytes {
    pub(super) fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }
}

impl Keep for FirstBytes {
    fn add(&mut self, bytes: &[u8]) {
        let room = self.limit - self.bytes.len();
        self.has_overflowed |= bytes.len() > room;
        self.bytes.extend(&bytes[..room.min(bytes.len())]);
    }
}

/// The parts of standard error that matter: the start, where a compiler's first error is; the end,
/// where a crash is reported; and the first report of a sanitizer, wherever it is.
#[derive(Default)]
pub(super) struct Excerpts {
    earlier: Vec<u8>,
    has_report: bool,
    end: Vec<u8>,
}

impl Excerpts {
    pub(super) fn into_bytes(self) -> Vec<u8> {
        [self.earlier, self.end].concat()
    }
}

impl Keep for Excerpts {
    fn add(&mut self, bytes: &[u8]) {
        self.end.extend(bytes);
        while self.end.len() > 3 * EXCERPT_BYTES {
            let mut next = self.end[EXCERPT_BYTES..].iter().take(EXCERPT_BYTES);
            let rest_of_line = next.position(|&byte| byte == b'\n').map_or(0, |at| at + 1);
            let excerpt: Vec<_> = self.end.drain(..EXCERPT_BYTES + rest_of_line).collect();
            let has_first_report = !self.has_report && sanitizer_report(&excerpt).is_some();
            if has_first_report || self.earlier.is_empty() {
                self.earlier.extend(excerpt);
            }
            self.has_report |= has_first_report;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_amid_a_flood_is_kept_with_the_start_and_the_end() {
        let (flood, report) = ("debug\n".repeat(100_000), "a.c:1:1: runtime error: overflow\n");
        let text = ["first\n", &flood, report, &flood, report, &flood, "last\n"].concat();
        let kept = Capture::new(io::Cursor::new(text), Excerpts::default()).finish().into_bytes();
        let kept = String::from_utf8(kept).unwrap();

        assert!(kept.len() < 6 * EXCERPT_BYTES);
        let others: Vec<_> = kept.lines().filter(|&line| line != "debug").collect();
        assert_eq!(others, ["first", report.trim_end(), "last"]);
    }

    #[test]
    fn only_a_byte_past_the_limit_is_an_overflow() {
        let kept = |text: &'static str| {
            let kept = Capture::new(text.as_bytes(), FirstBytes::new(3)).finish();
            (kept.has_overflowed, kept.bytes)
        };
        assert_eq!([kept("abc"), kept("abcd")], [(false, b"abc".into()), (true, b"abc".into())]);
    }
}
