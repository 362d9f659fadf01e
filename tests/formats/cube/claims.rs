//! What must hold for any text at all. The tests and the fuzz targets share these.

#![allow(unreachable_pub)]

use io_format::game::{Game, Position, Reader, parse_id, write_save};

/// If `text` is accepted as an ID, seed or link, the ID that is written for it means the same.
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

/// Whatever is dealt from `seed` has a clear start, and just enough blue cells in every class.
pub fn seed_deals_a_fair_board(solid: u8, first: u8, second: u8, seed: &str) {
    let letter = ['c', 't', 'o', 'i'][usize::from(solid % 4)];
    let Ok(game) = parse_id(&format!("{letter}{}x{}#{seed}", first % 17, second % 17)) else {
        return;
    };
    match game.position().expect("a cube is dealt six blue squares") {
        Position::Cube(position) => assert!(!position.has_flea(position.die())),
        Position::Triangular(position) => {
            assert!(!position.is_blue(position.cell()));
            assert_eq!(position.blue_cells().count(), position.board().solid().faces());
            assert_eq!(position.shortages().next(), None);
        }
    }
}
