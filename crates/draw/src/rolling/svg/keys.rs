//! The moves as keys, in rows of whole groups, each row after the number of its first move.

use svg::node::element::Group;

use super::{Block, accent};
use crate::rolling::{KEYS_IN_A_GROUP, Picture, Swap};
use crate::svg_parts::{BLACK, BORDER, GREY, centred_label, label, rectangle};

/// The side of a key.
const KEY: usize = 22;

/// The distances from one key, group and row to the next.
const KEY_PITCH: usize = KEY + 2;
const GROUP_PITCH: usize = KEYS_IN_A_GROUP * KEY_PITCH + 14;
const ROW_PITCH: usize = KEY + 10;

/// The room for a row's number.
const INDENT: usize = 40;

/// Rows have two groups, or six if they would otherwise be much taller than `route_height`.
pub(super) fn block(picture: &Picture, route_height: usize) -> Block {
    let count = picture.moves.len();
    let height_with = |groups: usize| count.div_ceil(groups * KEYS_IN_A_GROUP) * ROW_PITCH;
    let groups = if height_with(2) <= route_height + 4 * ROW_PITCH { 2 } else { 6 };
    let keys_in_a_row = groups * KEYS_IN_A_GROUP;

    let mut group = Group::new();
    for index in 0..count {
        let (column, y) = (index % keys_in_a_row, index / keys_in_a_row * ROW_PITCH);
        if column == 0 {
            let number = label(&(index + 1).to_string(), (INDENT - 10, y + KEY - 6), GREY);
            group = group.add(number.set("text-anchor", "end"));
        }
        let x = column / KEYS_IN_A_GROUP * GROUP_PITCH + column % KEYS_IN_A_GROUP * KEY_PITCH;
        group = group.add(key(picture, index + 1, ((INDENT + x) as f64, y as f64)));
    }
    Block { group, width: INDENT + groups * GROUP_PITCH, height: height_with(groups) }
}

/// A key has the shape and the colour of its move's marker on the route, if there is one.
fn key(picture: &Picture, number: usize, (x, y): (f64, f64)) -> Group {
    let (side, swap) = (KEY as f64, picture.swap(number));
    let is_marked = swap != Swap::Nothing || picture.is_wasted(number);
    let (fill, text) = if is_marked { (accent(picture, number), "#fff") } else { ("#fff", BLACK) };
    let shape = rectangle((x, y), (side, side), fill)
        .set("rx", if swap == Swap::PickUp { KEY / 2 } else { 3 })
        .set("stroke", if is_marked { fill } else { BORDER });
    let letter = picture.moves[number - 1].to_string();
    Group::new().add(shape).add(centred_label(&letter, (x + side / 2.0, y + side / 2.0), text))
}
