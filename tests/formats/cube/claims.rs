//! What must hold for any text at all. The tests and the fuzz targets share these.

#![allow(unreachable_pub)]

use io_format::cube::{Game, Reader, parse_id, write_save};

/// If `text` is accepted as an ID or link, the ID that is written for it means the same.
pub fn id_round_trips(text: &str) {
    if let Ok(game) = parse_id(text) {
        assert_eq!(parse_id(&game.id()), Ok(game));
    }
}

/// Each game that is accepted from `text` is read back whole from the save written for it.
pub fn games_round_trip(text: &[u8]) {
    for game in Reader::new(text).flatten() {
        let mut save = Vec::new();
        write_save(&mut save, &game, &[]).unwrap();
        let read: Result<Vec<Game>, _> = Reader::new(save.as_slice()).collect();
        assert_eq!(read.unwrap(), [game]);
    }
}
