//! The departures from a format, gathered by cause so that a repeated one hides no other.

use std::mem::discriminant;

use io_format::Diagnostic;

use crate::files::input::Input;

/// This many causes are shown in their lines; the rest get one line each.
const SHOWN_IN_FULL: usize = 10;

/// Past this many causes, those that differ only in a character or a number count as one.
/// Otherwise a file that is not text would give thousands.
const MAX_EXACT_CAUSES: usize = 50;

/// A repeated departure lists this many of its further lines.
const FURTHER_LINES: usize = 5;

#[derive(Default)]
pub(super) struct Departures {
    groups: Vec<Group>,
}

/// The departures that have one cause.
struct Group {
    first: Diagnostic,
    count: u64,
    /// The next lines that have it: one more than is listed, to show that the list goes on.
    further_lines: Vec<u64>,
}

impl Departures {
    pub(super) fn add(&mut self, departure: Diagnostic) {
        let causes = || self.groups.iter().map(|group| &group.first.cause);
        let same = causes().position(|cause| *cause == departure.cause);
        let similar = || {
            let index = causes().rposition(|c| discriminant(c) == discriminant(&departure.cause));
            index.filter(|_| self.groups.len() >= MAX_EXACT_CAUSES)
        };
        match same.or_else(similar) {
            Some(index) => self.groups[index].add(departure.location.line),
            None => self.groups.push(Group { first: departure, count: 1, further_lines: vec![] }),
        }
    }

    pub(super) fn count(&self) -> u64 {
        self.groups.iter().map(|group| group.count).sum()
    }

    /// Prints the first departure of each cause, in the order of the input.
    pub(super) fn print(&self, input: &Input) {
        for (index, group) in self.groups.iter().enumerate() {
            let mut message = input.message(&group.first);
            if group.count > 1 {
                message = message.with_remark(group.repeats());
            }
            if index < SHOWN_IN_FULL { message } else { message.brief() }.print_error();
        }
    }
}

impl Group {
    fn add(&mut self, line: u64) {
        self.count += 1;
        let last = self.further_lines.last().unwrap_or(&self.first.location.line);
        if line > *last && self.further_lines.len() <= FURTHER_LINES {
            self.further_lines.push(line);
        }
    }

    fn repeats(&self) -> String {
        let mut lines: Vec<_> = self.further_lines.iter().map(u64::to_string).collect();
        if let Some(unlisted) = lines.get_mut(FURTHER_LINES) {
            *unlisted = "…".to_owned();
        }
        match lines.as_slice() {
            [] => format!("{} times", self.count),
            [line] => format!("{} times; also on line {line}", self.count),
            _ => format!("{} times; also on lines {}", self.count, lines.join(", ")),
        }
    }
}
