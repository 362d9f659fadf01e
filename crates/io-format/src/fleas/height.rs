//! Notices boards that are taller than the floor, before their first rows are taken for a board.
//!
//! The reader would refuse such an input sooner or later. This only lets it do so sooner, with the
//! true size, when the rows that show it have already arrived.

use grid_core::Size;
use rules::fleas::Position;

use super::grammar::{Board, dice_and_fleas, is_board};
use crate::line::rows_at_front;

/// The true height of `board`, which has been read as `size`, if rows that have `arrived` belong to it.
pub(super) fn if_taller(arrived: &[u8], size: Size, board: &Board, is_last: bool) -> Option<usize> {
    let next = rows_at_front(arrived, size.area()).0;
    let is_whole = board.what_is_missing().next().is_none();
    if next.is_empty() || (is_whole && next.get(..size.area()).is_some_and(is_board)) {
        return None;
    }
    let (cells, end_with_a_blank_line) = rows_at_front(arrived, usize::MAX);
    if !cells.len().is_multiple_of(size.width) {
        return None;
    }
    let rows = size.height + cells.len() / size.width;
    if cells.len() < size.area() {
        return (is_last || end_with_a_blank_line).then_some(rows);
    }
    // With no blank line between the boards, their dice tell how many share the rows.
    let (own, more) = (board.dice_and_fleas(), dice_and_fleas(&cells));
    let [dice, fleas] = [own[0] + more[0], own[1] + more[1]];
    let are_boards = dice > 0 && fleas == dice * Position::FLEAS && rows.is_multiple_of(dice);
    are_boards.then(|| rows / dice).filter(|&height| height > size.height)
}
