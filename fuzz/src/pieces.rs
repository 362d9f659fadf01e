//! The claim that a reader does not care how its text arrives.

use std::fmt::{Debug, Display};

use crate::claims::judge::Chunks;

/// All that `reader` gives for `bytes`, which must be the same in small pieces as at once.
pub fn read_both_ways<'a, T, E, R>(
    bytes: &'a [u8],
    reader: impl Fn(Chunks<'a>) -> R,
) -> Vec<Result<T, String>>
where
    T: Debug + PartialEq,
    E: Display,
    R: Iterator<Item = Result<T, E>>,
{
    let read = |piece| {
        Vec::from_iter(reader(Chunks(bytes, piece)).map(|it| it.map_err(|it| it.to_string())))
    };
    let at_once = read(usize::MAX);
    assert_eq!(read(1 + bytes.len() % 7), at_once, "in small pieces and at once");
    at_once
}
