//! What must hold of the readers for any bytes at all. The fuzz targets use this file too.

#![allow(unreachable_pub, reason = "the fuzz crate exports this module")]

use std::io::{self, Read};

use io_format::{Ambiguous, Boards, Cases, Cause, Diagnostic, Format, Gardens, Kind, ReadError};
use rules::fleas::{Floor, Position};
use rules::roses::Garden;

/// One of the two judge formats, with what the claims need besides its reader and its writer.
pub trait Judged: Format {
    fn validate(input: impl Read, report: impl FnMut(Diagnostic)) -> io::Result<u64>;
    fn is_judge_sized(case: &Self::Case) -> bool;

    /// Takes some cases by any other way than the reader's `next`.
    fn take_at_hand(_reader: &mut Self::Reader<impl Read>, _cases: &mut Vec<Self::Case>) {}

    fn read(self, input: impl Read) -> Reading<Self::Case> {
        let (mut reader, mut cases, mut error) = (self.reader(input), Vec::new(), None);
        while let Some(item) = reader.next() {
            assert_eq!(error, None, "the reader went on after an error");
            match item {
                Ok(case) => cases.push(case),
                Err(ReadError::Invalid(diagnostic)) => error = Some(*diagnostic),
                Err(other) => panic!("reading failed: {other}"),
            }
            Self::take_at_hand(&mut reader, &mut cases);
        }
        assert!(reader.next().is_none(), "the reader went on after its end");
        Reading { cases, error, warning: reader.remark().cloned() }
    }

    fn write(cases: &[Self::Case]) -> Vec<u8> {
        let mut text = Vec::new();
        Self::write_input(&mut text, cases).unwrap();
        text
    }
}

/// All that a reader makes of an input.
#[derive(Debug, PartialEq)]
pub struct Reading<Case> {
    pub cases: Vec<Case>,
    pub error: Option<Diagnostic>,
    pub warning: Option<Diagnostic>,
}

impl Judged for Boards {
    fn validate(input: impl Read, report: impl FnMut(Diagnostic)) -> io::Result<u64> {
        io_format::fleas::validate(input, Default::default(), report)
    }

    fn is_judge_sized(board: &Position) -> bool {
        board.floor() == Floor::JUDGE
    }

    /// Declining some boards leaves them to `next`, so that both ways of reading are tried.
    fn take_at_hand(reader: &mut Self::Reader<impl Read>, boards: &mut Vec<Position>) {
        reader.take_at_hand(|&board| {
            boards.len() % 4 < 3 && {
                boards.push(board);
                true
            }
        });
    }
}

impl Judged for Gardens {
    fn validate(input: impl Read, report: impl FnMut(Diagnostic)) -> io::Result<u64> {
        io_format::roses::validate(input, Default::default(), report)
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
pub fn accepted_cases_round_trip<F: Judged>(format: F, text: &[u8]) {
    let Reading { cases, error, warning } = format.read(text);
    let written = F::write(&cases);
    if let Ok(text) = str::from_utf8(text) {
        let cells = |text: &str| {
            let words = text.split(|c: char| c.is_whitespace() || LAYOUT.contains(c));
            let rows = words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
            String::from_iter(rows).to_ascii_uppercase()
        };
        let (all, read) =
            (cells(text.trim_start_matches('\u{feff}')), cells(str::from_utf8(&written).unwrap()));
        // Only a title comes before them. It has some other character than a cell, as "P 1" has.
        let first_line = text.split(['\r', '\n']).find(|line| line.contains(char::is_alphanumeric));
        let is_numbered = first_line.is_some_and(|line| {
            line.find(char::is_numeric).is_some_and(|digit| !cells(&line[..digit]).is_empty())
        });
        let is_title = |front: &str| is_numbered || front.contains(|c| !".XDRP".contains(c));
        let is_read =
            all.starts_with(&read) || all.rfind(&read).is_some_and(|at| is_title(&all[..at]));
        assert!(is_read, "misread: {text:?}");
        assert!(
            all.ends_with(&read) || error.or(warning).is_some(),
            "dropped in silence: {text:?}"
        );
    }
    let again = format.read(&*written);
    assert_eq!(again, Reading { cases, error: None, warning: None }, "{}", text.escape_ascii());
}

const LAYOUT: &str = ",;\"“”`\u{1a}";

/// A text reads the same, errors and all, if it arrives in pieces of so many bytes.
///
/// Byte by byte, no fast path ever has a whole case to look at: so the fast paths agree with the
/// general one. But how soon a row too many is refused depends on what is at hand.
pub fn chunking_changes_nothing<F: Judged>(format: F, text: &[u8], piece: usize) {
    let mut readings = [format.read(text), format.read(Chunks(text, piece))];
    readings.sort_by_key(|reading| reading.cases.len());
    let causes = readings.each_ref().map(|it| it.error.as_ref().map(|error| &error.cause));
    let is_extra_row = |cause| matches!(cause, Some(&Cause::TooManyRows { .. } | &Cause::ExtraRow));
    let [shorter, longer] = &readings;
    let agree = match causes.into_iter().any(is_extra_row) {
        true => !causes.contains(&None) && longer.cases.starts_with(&shorter.cases),
        false => shorter == longer,
    };
    assert!(agree, "{} at once, and in pieces of {piece}: {readings:?}", text.escape_ascii());
}

/// A text that `format` reads whole is told to be of that `kind`, unless it has no case to tell by,
/// or is a spreadsheet that only a stated size makes clear.
pub fn kind_is_told<F: Judged>(format: F, kind: Kind, text: &[u8]) {
    let (Reading { cases, error, warning }, told) = (format.read(text), Kind::of(text));
    let has_empty_cells = matches!(told, Err(Ambiguous::EmptyCells(_)));
    if !cases.is_empty() && error.or(warning).is_none() && !has_empty_cells {
        assert_eq!(told, Ok(Some(kind)), "{}", text.escape_ascii());
    }
}

/// The strict reading accepts a text exactly if it is what the writer makes of legal cases.
pub fn valid_means_canonical<F: Judged>(format: F, text: &[u8]) {
    let cases = format.read(text).cases;
    let is_canonical = F::write(&cases) == text && cases.iter().all(F::is_judge_sized);
    let mut departures = Vec::new();
    let count = F::validate(text, |diagnostic| departures.push(diagnostic)).unwrap();
    assert_eq!(departures.is_empty(), is_canonical, "{}: {departures:?}", text.escape_ascii());
    assert!(!is_canonical || count == cases.len() as u64, "counted {count} cases");
}
