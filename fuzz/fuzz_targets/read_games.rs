//! An ID, seed, link or save gives the game that it spells.
//!
//! Aims at: io-format/src/game

#![no_main]

use gridsolve_fuzz::claims::games as claims;
use gridsolve_fuzz::inputs::formats::GAMES;
use gridsolve_fuzz::inputs::texts::decoded;
use gridsolve_fuzz::pieces::read_both_ways;
use gridsolve_fuzz::twins::games::{
    in_play, is_plain_id, layout, plain_deal, plain_id, plain_params, plain_records, plain_save,
};
use gridsolve_fuzz::{OnTexts, target};
use io_format::game::{Reader, parse_id};

target!(OnTexts(&GAMES, games_are_read_as_written));

fn games_are_read_as_written(bytes: &[u8]) {
    claims::games_round_trip(bytes);
    let games = read_both_ways(bytes, Reader::new);

    let Some(text) = decoded(bytes) else { return };
    if let (Some(records), Some(Ok(game))) = (plain_records(&text), games.first()) {
        assert_eq!(Some(layout(game)), plain_save(&records), "the save and its plain reading");
    }
    text.lines().take(3).for_each(id_is_read_as_written);
    if text.split_whitespace().all(is_plain_id)
        && text.len() < 8000
        && games.iter().all(Result::is_ok)
    {
        let plain = text.split_whitespace().map(|id| plain_id(id).map(in_play));
        assert!(plain.eq(games.iter().flatten().map(|it| Some(layout(it)))), "{games:?}");
    }
}

fn id_is_read_as_written(id: &str) {
    claims::id_round_trips(id);
    let game = parse_id(id).ok();
    let seeded = id.split_once('#').and_then(|(params, seed)| Some((plain_params(params)?, seed)));
    if is_plain_id(id) {
        assert_eq!(game.as_ref().map(layout), plain_id(id).map(in_play), "the ID {id:?}");
    } else if let (Some(game), Some((params, seed))) = (&game, seeded)
        && seed.chars().all(char::is_alphanumeric)
    {
        assert_eq!(layout(game), plain_deal(params, seed), "the deal of {id:?}");
        claims::seed_deals_a_fair_board(seed.len() as u8, params.1, params.2, seed);
    } else {
        return;
    }
    let escaped = String::from_iter(id.bytes().map(|byte| format!("%{byte:02x}")));
    for link in ["sgtpuzzles:cube:", "cube.html#", "https://a/cube?b=c&id="] {
        assert_eq!(parse_id(&format!("{link}{escaped}")).ok(), game, "{id:?} after {link}");
    }
}
