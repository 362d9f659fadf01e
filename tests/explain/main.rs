//! The `explain` crate: reviews of someone's moves, as data.

mod rolling;
mod roses;

fn moves(letters: &str) -> Vec<explain::Direction> {
    io_format::moves::parse(letters).unwrap()
}
