//! Numbers and rows: what the tokens of both formats must look like.

use std::ops::Range;

use crate::Cause;

/// A token is cut at this many bytes, so that an endless one is refused at once.
pub(crate) const LONGEST: usize = 2 * roses::Garden::MAX_SIDE;

/// What is wrong with a token, and which of its bytes are to blame.
pub(crate) struct Fault {
    pub(crate) span: Range<usize>,
    pub(crate) cause: Cause,
}

impl Fault {
    /// Blames all of the token, which is empty at the end of the input.
    pub(crate) fn whole(cause: Cause) -> Self {
        Self { span: 0..LONGEST, cause }
    }

    /// Blames one byte.
    pub(crate) fn at(index: usize, cause: Cause) -> Self {
        Self { span: index..index + 1, cause }
    }
}

/// Fails with the first of `faults`: the tolerant reading stops where the strict one goes on.
#[inline]
pub(crate) fn none_of(mut faults: impl Iterator<Item = Fault>) -> Result<(), Fault> {
    faults.next().map_or(Ok(()), Err)
}

/// The value of a token of decimal digits.
pub(crate) fn number(token: &[u8], malformed: Cause, too_large: Cause) -> Result<u64, Fault> {
    if !token.iter().all(u8::is_ascii_digit) {
        return Err(Fault::whole(malformed));
    }
    let append = |value: u64, digit: &u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let value = token.iter().try_fold(0, append);
    value.filter(|_| token.len() < LONGEST).ok_or(Fault::whole(too_large))
}

/// Whether `byte` is the capital `letter` in either case.
#[inline]
pub(crate) fn is_letter(byte: u8, letter: u8) -> bool {
    const LOWER_CASE_BIT: u8 = b'a' - b'A';
    byte & !LOWER_CASE_BIT == letter
}

/// The characters of one puzzle's rows: `.` and two letters.
pub(crate) struct Alphabet {
    pub(crate) letters: [u8; 2],
    pub(crate) foreign: fn(char) -> Cause,
    /// Takes the expected length of a row and the one found.
    pub(crate) wrong_width: fn(usize, usize) -> Cause,
}

impl Alphabet {
    /// Checks that `row` is `width` characters of this alphabet, in either case.
    #[inline]
    pub(crate) fn check(&self, row: &[u8], width: usize) -> Result<(), Fault> {
        // Without an early exit, this loop compiles to vector instructions.
        let is_legal = row.iter().fold(row.len() == width, |all, &byte| all & self.contains(byte));
        if is_legal { Ok(()) } else { none_of(self.faults(row, width)) }
    }

    /// Each foreign character in `row`, and then its length if that is not `width`.
    pub(crate) fn faults(&self, row: &[u8], width: usize) -> impl Iterator<Item = Fault> {
        let foreign = characters(row)
            .filter(|(span, _)| !self.contains(row[span.start]))
            .map(|(span, character)| Fault { span, cause: (self.foreign)(character) });
        let length = match characters(row).count() {
            _ if row.len() >= LONGEST => Some(Cause::EndlessRow { expected: width }),
            found => (found != width).then_some((self.wrong_width)(width, found)),
        };
        foreign.chain(length.map(Fault::whole))
    }

    #[inline]
    fn contains(&self, byte: u8) -> bool {
        (byte == b'.') | is_letter(byte, self.letters[0]) | is_letter(byte, self.letters[1])
    }
}

/// The characters of `text` and their places, with U+FFFD for bytes that are not UTF-8.
pub(crate) fn characters(text: &[u8]) -> impl Iterator<Item = (Range<usize>, char)> {
    let with_lengths = text.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|character| (character.len_utf8(), character));
        let invalid = (chunk.invalid().len(), char::REPLACEMENT_CHARACTER);
        valid.chain((invalid.0 > 0).then_some(invalid))
    });
    with_lengths.scan(0, |end, (length, character)| {
        *end += length;
        Some((*end - length..*end, character))
    })
}
