//! Right answers on the wrong lines, as when the start of an output is lost in copying.

use std::fmt;

use crate::case::Case;
use crate::output::Statement;

/// A shift must fit this many lines, as fewer may fit by chance. Unless the number of lines shows it
/// too, only lines that are wrong without it count.
const FEWEST_LINES: usize = 10;

/// An output whose lines are right up to some line, and from there on are right for other cases.
/// It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    /// The first line that is out of place, from 1. Blank lines are not counted.
    pub line: usize,
    /// How many lines are missing before it, or are extra if this is negative.
    pub missing: isize,
}

impl Shift {
    /// The shift that makes all of `stated` right, given that its first `right` are as they stand.
    pub(crate) fn find<P>(stated: &[Statement], cases: &[Case<P>], right: usize) -> Option<Self> {
        let shortfall = cases.len() as isize - stated.len() as isize;
        [shortfall, 1, -1].into_iter().filter(|&missing| missing != 0).find_map(|missing| {
            let extra = (-missing).max(0) as usize;
            let end = stated.len().min(cases.len().saturating_add_signed(-missing));
            let fits = |&line: &usize| {
                stated[line].number == Some(cases[line.saturating_add_signed(missing)].answer)
            };
            let first = end - (extra..end).rev().take_while(fits).count();
            let is_wrong =
                |&line: &usize| stated[line].number != cases.get(line).map(|it| it.answer);
            let is_shown = match missing == shortfall {
                true => end - first >= FEWEST_LINES.min(stated.len()),
                false => (first..end).filter(is_wrong).count() >= FEWEST_LINES,
            };
            (is_shown && first <= right + extra).then_some(Self { line: first + 1, missing })
        })
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, count) = (self.line, self.missing.unsigned_abs());
        let lines = if count == 1 { "1 line is".to_owned() } else { format!("{count} lines are") };
        let fault = if self.missing > 0 { "missing" } else { "extra" };
        let place = match line {
            1 => "at the start, as when only the end of an output is copied".to_owned(),
            _ => format!("at or just after line {}", line - usize::from(self.missing < 0) * count),
        };
        write!(
            formatter,
            "The answers are right, but they are shifted against the cases:\n{lines} {fault} {place}."
        )
    }
}
