//! Reading what a program printed, and comparing it with the judge's output.

use std::fmt;
use std::iter::repeat;

use itertools::Itertools;

use crate::case::{self, Case};
use crate::problem::{Problem, same_but_for_spaces};
use crate::verdict::Verdict;

/// The most bytes that a program may print where the judge prints `expected`.
pub(crate) fn limit(expected: &str) -> usize {
    2 * expected.len() + (1 << 20)
}

/// `None` if `output`, whose lines end in LF, is the judge's for `cases`.
pub(crate) fn verdict<P: Problem>(cases: &[Case<P>], output: &str) -> Option<Verdict> {
    let expected = case::expected(cases);
    let has_right_numbers = || are_right(&statements(output, cases), cases);
    if output == expected {
        None
    } else if same_but_for_spaces(output, &expected) {
        Some(Verdict::Whitespace)
    } else if has_right_numbers() {
        Some(Verdict::Wording)
    } else {
        Some(Verdict::WrongAnswer)
    }
}

/// A part of the output that stands for one case.
#[derive(Clone, Copy, Default)]
pub(crate) struct Statement<'a> {
    /// The whole line that it is on.
    pub(crate) line: &'a str,
    /// The answer that it gives, if it gives one that could be an answer.
    pub(crate) number: Option<u32>,
    /// Whether another number might be the one that was meant for the case.
    pub(crate) is_unclear: bool,
}

impl<'a> Statement<'a> {
    /// A line with several numbers is given the benefit of the doubt.
    fn on(line: &'a str, answer: Option<u32>) -> Self {
        let numbers = numbers(line).skip(usize::from(is_labelled(line))).collect_vec();
        let is_unclear = numbers.len() > 1;
        let number = numbers.into_iter().flatten().find(|&it| !is_unclear || Some(it) == answer);
        Self { line, number, is_unclear }
    }
}

/// The statements in the output for `cases`, whatever its format.
///
/// There is usually one on each line that is not blank. If that gives another count, the lines in
/// the judge's format or all the numbers may give the right one, or the right answers may follow
/// some other lines.
pub(crate) fn statements<'a, P: Problem>(output: &'a str, cases: &[Case<P>]) -> Vec<Statement<'a>> {
    let lines = output.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect_vec();
    let one_each = |lines: &[&'a str]| {
        let answers = cases.iter().map(|case| Some(case.answer)).chain(repeat(None));
        lines.iter().zip(answers).map(|(line, answer)| Statement::on(line, answer)).collect_vec()
    };
    let by_line = one_each(&lines);
    if lines.len() == cases.len() {
        return by_line;
    }
    let numbered =
        lines.iter().filter(|line| line.bytes().any(|it| it.is_ascii_digit())).collect_vec();
    let in_format =
        numbered.iter().map(|&&line| line).filter(|it| P::answer_in(it).is_some()).collect_vec();
    let by_number = numbered.iter().flat_map(|&&line| {
        numbers(line).map(move |number| Statement { line, number, is_unclear: false })
    });
    let readings = [one_each(&in_format), by_number.collect()];
    if let Some(fitting) = readings.into_iter().find(|it| it.len() == cases.len()) {
        return fitting;
    }
    if lines.len() > cases.len() && !are_right(&by_line[..cases.len()], cases) {
        let last_lines = one_each(&lines[lines.len() - cases.len()..]);
        if are_right(&last_lines, cases) {
            return last_lines;
        }
    }
    by_line
}

fn are_right<P>(statements: &[Statement], cases: &[Case<P>]) -> bool {
    statements.iter().map(|it| it.number).eq(cases.iter().map(|case| Some(case.answer)))
}

/// Whether the input of `cases` closes with a 0, and `output` has their answers and then one more.
pub(crate) fn answers_closing_zero<P: Problem>(cases: &[Case<P>], output: &str) -> bool {
    let without_number = |line: &str| line.replace(|c: char| c == '-' || c.is_ascii_digit(), "");
    let mut lines = output.lines().filter(|line| !line.trim().is_empty());
    let extra = lines.next_back().unwrap_or_default();
    case::input(cases).ends_with("0\n")
        && without_number(extra.trim()) == without_number(P::output_line(0).trim())
        && lines.map(P::answer_in).eq(cases.iter().map(|case| Some(case.answer)))
}

/// Whether `line` starts with the number of its case, as many other problems ask.
fn is_labelled(line: &str) -> bool {
    let line = line.trim_start().to_ascii_lowercase();
    let after_digits = line.trim_start_matches(|it: char| it.is_ascii_digit());
    ["case", "test", "#"].iter().any(|label| line.starts_with(label))
        || (after_digits.len() < line.len() && after_digits.starts_with([':', ')']))
}

/// Each number, which is `None` if it is negative, huge or not whole. `8.0` is 8.
fn numbers(line: &str) -> impl Iterator<Item = Option<u32>> {
    let words = line.split(|it: char| !it.is_ascii_digit() && it != '-' && it != '.');
    words.filter(|word| word.contains(|it: char| it.is_ascii_digit())).map(|word| {
        let (whole, fraction) = word.trim_matches('.').split_once('.').unwrap_or((word, ""));
        whole.trim_matches('.').parse().ok().filter(|_| fraction.bytes().all(|it| it == b'0'))
    })
}

/// A case, and what the program printed for it.
pub(crate) struct Reply<'a, P> {
    pub(crate) case: &'a Case<P>,
    /// Its line is empty if the output ended before this case.
    pub(crate) stated: Statement<'a>,
}

impl<P> Reply<'_, P> {
    pub(crate) fn is_right(&self) -> bool {
        self.stated.number == Some(self.case.answer)
    }
}

/// The reply to each of `cases`.
pub(crate) fn replies<'a, P: Problem>(cases: &'a [Case<P>], output: &'a str) -> Vec<Reply<'a, P>> {
    let statements = statements(output, cases).into_iter().chain(repeat(Statement::default()));
    cases.iter().zip(statements).map(|(case, stated)| Reply { case, stated }).collect()
}

/// The first character at which an output departs from the judge's. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The number of the line, from 1.
    pub line: usize,
    /// The number of the character in that line, from 1.
    pub column: usize,
    /// The judge's character, or `None` where its output has ended.
    pub expected: Option<char>,
    /// The same for the program.
    pub found: Option<char>,
    /// That line as the program printed it, without its line feed.
    pub text: String,
}

impl Difference {
    pub(crate) fn between(expected: &str, output: &str) -> Self {
        // The judge's output is ASCII, so the part in common has a byte for each character.
        let common = expected.bytes().zip(output.bytes()).take_while(|(a, b)| a == b).count();
        let start = expected[..common].rfind('\n').map_or(0, |end| end + 1);
        Self {
            line: expected[..common].matches('\n').count() + 1,
            column: common - start + 1,
            expected: expected[common..].chars().next(),
            found: output[common..].chars().next(),
            text: output[start..].split('\n').next().unwrap_or_default().to_owned(),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [expected, found] = [self.expected, self.found].map(|character| match character {
            None => "the end of the output".to_owned(),
            Some('\n') => "the end of the line".to_owned(),
            Some(' ') => "a space".to_owned(),
            Some('\t') => "a tab".to_owned(),
            Some(visible) if visible.is_ascii_graphic() => format!("`{visible}`"),
            Some(other) => format!("U+{:04X}", u32::from(other)),
        });
        let Self { line, column, .. } = self;
        write!(formatter, "Line {line}, column {column}: expected {expected}, but found {found}.")
    }
}
