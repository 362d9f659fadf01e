//! The moves in groups, with the number of each group's first move above and their marks below.

use super::{BOLD, DIM, mark};
use crate::panels::{self, Line, Panel};
use crate::rolling::{KEYS_IN_A_GROUP, Picture};

pub(super) fn text(picture: &Picture, width: usize) -> String {
    let numbers: Vec<_> = (1..=picture.moves.len()).collect();
    let groups: Vec<_> = numbers.chunks(KEYS_IN_A_GROUP).map(|keys| group(picture, keys)).collect();
    // With an even number of groups, each row starts just after a multiple of ten.
    let across = (panels::fitting(&groups, width) / 2 * 2).max(1);
    panels::rows(&groups, across)
}

fn group(picture: &Picture, numbers: &[usize]) -> Panel {
    let (mut keys, mut marks) = (Line::default(), Line::default());
    for &number in numbers {
        keys.push(&picture.moves[number - 1].to_string(), BOLD);
        let (mark, style) = mark(picture, number);
        marks.push(mark, style);
    }
    vec![Line::new(&numbers[0].to_string(), DIM), keys, marks]
}
