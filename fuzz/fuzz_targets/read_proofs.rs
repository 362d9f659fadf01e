//! A proof file gives the records that its JSON spells.
//!
//! Aims at: io-format/src/proof

#![no_main]

use gridsolve_fuzz::claims::proofs as claims;
use gridsolve_fuzz::inputs::formats::PROOFS;
use gridsolve_fuzz::inputs::texts::decoded;
use gridsolve_fuzz::pieces::read_both_ways;
use gridsolve_fuzz::{OnTexts, target};
use io_format::moves;
use io_format::proof::{Reader, Record};
use roses::proof::Step;
use serde_json::{Value, json};

target!(OnTexts(&PROOFS, records_are_read_as_written));

fn records_are_read_as_written(bytes: &[u8]) {
    claims::records_round_trip(bytes);
    let records = read_both_ways(bytes, Reader::new);

    let Some(text) = decoded(bytes).filter(|text| !text.contains('\u{feff}')) else { return };
    let is_between_records = |character| " \t\r\n[],\x1a".contains(character);
    let mut rest = text.trim_start_matches(is_between_records);
    for record in records {
        let Ok(record) = record else { return };
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        match values.next().expect("a record comes from nothing") {
            Ok(value) => assert_eq!(spelling(&record), tidied(value), "the record and its JSON"),
            Err(error) => return assert!(error.to_string().starts_with("recursion"), "{error}"),
        }
        rest = rest[values.byte_offset()..].trim_start_matches(is_between_records);
    }
    assert_eq!(rest, "", "text is dropped in silence");
}

fn spelling(Record { case, claim, .. }: &Record) -> Value {
    let answer = claim.as_ref().map(|(solution, _)| solution.cost);
    let moves = claim.as_ref().map(|(solution, _)| moves::to_string(&solution.moves));
    let proof = claim.as_ref().map(|(_, steps)| spelling_of_steps(steps));
    json!({ "case": case, "answer": answer, "moves": moves, "proof": proof })
}

fn spelling_of_steps(steps: &[Step]) -> Value {
    Value::from_iter(steps.iter().map(|step| match step {
        Step::Weigh(weights) => json!({ "weigh": weights }),
        Step::Flood { weights, hub_size } => {
            json!({ "flood": { "weights": weights, "hub_size": hub_size } })
        }
        Step::FloodInwards(weights) => json!({ "flood_inwards": weights }),
        Step::Split { ring, places, halves } => {
            let halves = Value::from_iter(halves.iter().map(|half| spelling_of_steps(half)));
            json!({ "split": { "ring": ring, "places": places, "halves": halves } })
        }
    }))
}

/// `value` without the freedoms that the format gives: either version, a missing `hub_size`, and
/// loosely typed moves.
fn tidied(value: Value) -> Value {
    match value {
        Value::String(moves) => moves
            .replace(|it: char| it.is_whitespace() || it == ',', "")
            .to_ascii_uppercase()
            .into(),
        Value::Array(items) => items.into_iter().map(tidied).collect(),
        Value::Object(mut fields) => {
            fields.remove("version");
            if fields.contains_key("weights") {
                fields.entry("hub_size").or_insert(Value::Null);
            }
            fields.into_iter().map(|(key, value)| (key, tidied(value))).collect()
        }
        other => other,
    }
}
