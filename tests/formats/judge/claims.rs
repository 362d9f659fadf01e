//! What must hold of the readers for any bytes at all. The fuzz targets use this file too.

#![allow(unreachable_pub, reason = "the fuzz crate exports this module")]

use std::fmt::Debug;
use std::io::{self, Read};

use fleas::{Floor, Position};
use io_format::{Diagnostic, ReadError};
use roses::Garden;

/// One of the two judge formats.
pub trait Format: Copy {
    type Case: Debug + PartialEq;

    fn read(self, input: impl Read) -> Reading<Self::Case>;
    fn write(cases: &[Self::Case]) -> Vec<u8>;
    fn validate(input: impl Read, report: impl FnMut(Diagnostic)) -> io::Result<u64>;
    fn is_judge_sized(case: &Self::Case) -> bool;
}

/// All that a reader makes of an input.
#[derive(Debug, PartialEq)]
pub struct Reading<Case> {
    pub cases: Vec<Case>,
    pub error: Option<Diagnostic>,
    pub warning: Option<Diagnostic>,
}

impl<Case> Reading<Case> {
    fn new<R: Iterator<Item = Result<Case, ReadError>>>(
        mut reader: R,
        take_buffered: impl Fn(&mut R, &mut Vec<Case>),
        trailing_input: fn(R) -> io::Result<Option<Diagnostic>>,
    ) -> Self {
        let (mut cases, mut error) = (Vec::new(), None);
        while let Some(item) = reader.next() {
            assert_eq!(error, None, "the reader went on after an error");
            match item {
                Ok(case) => cases.push(case),
                Err(ReadError::Invalid(diagnostic)) => error = Some(*diagnostic),
                Err(other) => panic!("reading failed: {other}"),
            }
            take_buffered(&mut reader, &mut cases);
        }
        assert!(reader.next().is_none(), "the reader went on after its end");
        Self { cases, error, warning: trailing_input(reader).unwrap() }
    }
}

#[derive(Clone, Copy)]
pub struct Fleas(pub Floor);

impl Format for Fleas {
    type Case = Position;

    fn read(self, input: impl Read) -> Reading<Position> {
        use io_format::fleas::Reader;
        let buffered = |reader: &mut Reader<_>, boards: &mut Vec<_>| {
            // Declining some boards leaves them to `next`, so that both ways of reading are tried.
            reader.take_at_hand(|&board| {
                boards.len() % 4 < 3 && {
                    boards.push(board);
                    true
                }
            });
        };
        Reading::new(Reader::new(input, self.0), buffered, Reader::trailing_input)
    }

    fn write(cases: &[Position]) -> Vec<u8> {
        let mut text = Vec::new();
        io_format::fleas::write_input(&mut text, cases).unwrap();
        text
    }

    fn validate(input: impl Read, report: impl FnMut(Diagnostic)) -> io::Result<u64> {
        io_format::fleas::validate(input, report)
    }

    fn is_judge_sized(board: &Position) -> bool {
        board.floor() == Floor::JUDGE
    }
}

#[derive(Clone, Copy)]
pub struct Roses;

impl Format for Roses {
    type Case = Garden;

    fn read(self, input: impl Read) -> Reading<Garden> {
        use io_format::roses::Reader;
        Reading::new(Reader::new(input), |_, _| {}, Reader::trailing_input)
    }

    fn write(cases: &[Garden]) -> Vec<u8> {
        let mut text = Vec::new();
        io_format::roses::write_input(&mut text, cases).unwrap();
        text
    }

    fn validate(input: impl Read, report: impl FnMut(Diagnostic)) -> io::Result<u64> {
        io_format::roses::validate(input, report)
    }

    fn is_judge_sized(garden: &Garden) -> bool {
        garden.side() <= Garden::JUDGE_SIDE
    }
}

/// A text that arrives at most this many bytes at a time.
pub struct Chunks<'a>(pub &'a [u8], pub usize);

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

/// The cases that are accepted are the ones that the text spells, and survive a round trip.
pub fn accepted_cases_round_trip<F: Format>(format: F, text: &[u8]) {
    let cases = format.read(text).cases;
    let written = F::write(&cases);
    if let Ok(text) = str::from_utf8(text) {
        let cells = |text: &str| -> String {
            let is_layout =
                |c: char| c.is_whitespace() || c.is_ascii_digit() || ",;\u{feff}".contains(c);
            text.replace(is_layout, "").to_ascii_uppercase()
        };
        let read = cells(str::from_utf8(&written).unwrap());
        assert!(cells(text).starts_with(&read), "misread: {text:?}");
    }
    assert_eq!(format.read(&*written), Reading { cases, error: None, warning: None });
}

/// A text reads the same, errors and all, however it arrives.
///
/// Byte by byte, no fast path ever has a whole case to look at: so the fast paths agree with the
/// general one.
pub fn chunking_changes_nothing<F: Format>(format: F, text: &[u8]) {
    assert_eq!(format.read(text), format.read(Chunks(text, 1)), "{}", text.escape_ascii());
}

/// The strict reading accepts a text exactly if it is what the writer makes of legal cases.
pub fn valid_means_canonical<F: Format>(format: F, text: &[u8]) {
    let cases = format.read(text).cases;
    let is_canonical = F::write(&cases) == text && cases.iter().all(F::is_judge_sized);
    let mut departures = Vec::new();
    let count = F::validate(text, |diagnostic| departures.push(diagnostic)).unwrap();
    assert_eq!(departures.is_empty(), is_canonical, "{}: {departures:?}", text.escape_ascii());
    assert!(!is_canonical || count == cases.len() as u64, "counted {count} cases");
}
