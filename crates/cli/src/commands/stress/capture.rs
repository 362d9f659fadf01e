//! Draining a child's pipe while keeping only a bounded part of it.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How long to wait for a pipe to close after the kill, in case something that survived holds it.
const GRACE: Duration = Duration::from_secs(2);

/// A thread that reads one pipe to its end.
pub(super) struct Capture {
    kept: Shared,
    /// Hangs up when the thread is done.
    done: Receiver<()>,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Kept>>);

struct Kept {
    bytes: VecDeque<u8>,
    limit: usize,
    keeps_start: bool,
    overflowed: bool,
}

impl Capture {
    /// Keeps the first `limit` bytes.
    pub(super) fn start(pipe: impl Read + Send + 'static, limit: usize) -> Self {
        Self::new(pipe, limit, true)
    }

    /// Keeps the last `limit` bytes.
    pub(super) fn end(pipe: impl Read + Send + 'static, limit: usize) -> Self {
        Self::new(pipe, limit, false)
    }

    fn new(mut pipe: impl Read + Send + 'static, limit: usize, keeps_start: bool) -> Self {
        let kept = Kept { bytes: VecDeque::new(), limit, keeps_start, overflowed: false };
        let kept = Shared(Arc::new(Mutex::new(kept)));
        let (running, done) = mpsc::channel();
        let mut sink = kept.clone();
        thread::spawn(move || {
            // A pipe that fails has ended.
            let _ = io::copy(&mut pipe, &mut sink);
            drop(running);
        });
        Self { kept, done }
    }

    /// Whether there has been more than the limit.
    pub(super) fn overflowed(&self) -> bool {
        self.kept.lock().overflowed
    }

    /// What was kept, and whether there was more.
    pub(super) fn finish(self) -> (Vec<u8>, bool) {
        let _ = self.done.recv_timeout(GRACE);
        let mut kept = self.kept.lock();
        (std::mem::take(&mut kept.bytes).into(), kept.overflowed)
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Shared {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        let kept = &mut *self.lock();
        kept.bytes.extend(chunk);
        let excess = kept.bytes.len().saturating_sub(kept.limit);
        kept.overflowed |= excess > 0;
        if kept.keeps_start {
            kept.bytes.truncate(kept.limit);
        } else {
            kept.bytes.drain(..excess);
        }
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
