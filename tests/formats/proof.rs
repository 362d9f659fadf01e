//! Proof files: their form, their limits, and where an error is reported.

mod claims;

use std::io::{self, Read};

use grid_core::{Direction::Up, Solution};
use io_format::proof::{ProofError, Reader, Record, write_record};
use io_format::{Cause, ReadError};
use rstest::rstest;
use rules::roses::proof::Step;

use crate::Failing;

/// Has every kind of step. Every later release must read it, so it is never edited.
const VERSION_1: &str = include_str!("../../corpus/proofs/version-1.jsonl");
const VERSION_2: &str = include_str!("../../corpus/proofs/version-2.jsonl");

fn read(text: impl Read) -> Result<Vec<Record>, String> {
    Reader::new(text).collect::<Result<_, _>>().map_err(|error| error.to_string())
}

fn line_with(proof: &str) -> String {
    format!(r#"{{"version":1,"case":1,"answer":1,"moves":"UU","proof":{proof}}}"#)
}

fn nested_splits(depth: usize) -> String {
    let open = r#"[{"split":{"ring":1,"places":[[0,0],[0,1]],"halves":[[],"#.repeat(depth);
    line_with(&(open + r#"[{"flood":{"weights":[[1,1,1,1]]}}]"# + &"]}}]".repeat(depth)))
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let (front, back) = VERSION_1.as_bytes().split_at(50);
    let interrupted = front.chain(Failing(Some(io::ErrorKind::Interrupted))).chain(back);
    assert_eq!(read(interrupted), Ok(read(VERSION_1.as_bytes()).unwrap()));
}

#[test]
fn version_1_keeps_its_meaning() {
    let upwards = |cost, steps| Solution { cost, moves: vec![Up; steps] };
    let hubs = Step::Flood { weights: vec![[1; 4], [3, 1, 0, 1]], hub_size: Some(16) };
    let halves = vec![vec![hubs], vec![Step::Weigh([0, 0, 1, 0])]];
    let split = Step::Split { ring: 2, places: [[-2, 0], [2, 0]], halves };
    let flood = Step::Flood { weights: vec![[1; 4]], hub_size: None };
    let records = [
        Record::new(1, Some((upwards(2, 5), vec![Step::Weigh([1; 4]), split]))),
        Record::new(2, Some((upwards(0, 1), vec![]))),
        Record::new(3, Some((upwards(2, 3), vec![flood]))),
        Record::new(4, None),
    ];
    assert_eq!(read(VERSION_1.as_bytes()).unwrap(), records);

    let mut written = Vec::new();
    records.iter().for_each(|record| write_record(&mut written, record).unwrap());
    assert_eq!(String::from_utf8(written).unwrap(), VERSION_1);
}

#[test]
fn version_2_keeps_its_meaning() {
    let inwards = Step::FloodInwards(vec![[1; 4], [3, 0, 0, 0]]);
    let record = Record::new(1, Some((Solution { cost: 2, moves: vec![Up; 3] }, vec![inwards])));
    assert_eq!(io_format::written(|out| write_record(out, &record)), VERSION_2);
    assert_eq!(read(VERSION_2.as_bytes()).unwrap(), [record]);
}

#[rstest]
#[case::crlf(VERSION_1.replace('\n', "\r\n").into())]
#[case::cr(VERSION_1.replace('\n', "\r").into())]
#[case::blank_lines(VERSION_1.replace('\n', " \n\t\n\n ").into())]
#[case::no_last_line_end(VERSION_1.trim_end().into())]
#[case::spaces(VERSION_1.replace(',', ", ").replace(':', ": ").into())]
#[case::other_order(VERSION_1.replace(r#""version":1,"case":2"#, r#""case":2,"version":1"#).into())]
#[case::null_hub_size(VERSION_1.replace("1]]}}", r#"1]],"hub_size":null}}"#).into())]
#[case::spread_over_lines(VERSION_1.replace(',', ",\r\n  ").replace('{', "{\n").into())]
#[case::one_array(format!("[\n{}\n]\n", VERSION_1.trim_end().replace('\n', ",\n")).into())]
#[case::one_line(VERSION_1.replace('\n', "").into())]
#[case::byte_order_mark(format!("\u{feff}{VERSION_1}").into())]
#[case::utf16(format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn a_file_saved_another_way_reads_the_same(#[case] text: Vec<u8>) {
    assert_eq!(read(text.as_slice()), read(VERSION_1.as_bytes()));
}

#[test]
fn errors_name_their_place_and_cause() {
    let texts = [
        "3\n...".to_owned(),
        "{\n  \"version\": 1\n}".to_owned(),
        r#"{"case":1}"#.to_owned(),
        r#"{"version":3,"shape":"another"}"#.to_owned(),
        VERSION_2.replace(r#""version":2"#, r#""version":1"#),
        r#"{"version":1,"case":1,"moves":null,"proof":null}"#.to_owned(),
        format!("\r\n\r\r\n\n{}", line_with("null")),
        line_with("[]") + &line_with("?"),
        line_with("[]").replace("UU", "UÜ"),
        line_with("[]").replace(":1,\"m", ":-1,\"m"),
        line_with(r#"[],"answer":2"#),
        line_with(r#"[{"guess":1}]"#),
        line_with(r#"[{"weigh":[1,1,1]}]"#),
        line_with(r#"[{"weigh":[1,1,1,0.5]}]"#),
        line_with(r#"[{"weigh":[1,1,1,4294967296]}]"#),
        line_with(r#"[{"flood":{"weights":[],"hubs":1}}]"#),
        line_with(r#"[{"split":{"ring":1,"places":[[0,0],[0,0]]}}]"#),
        line_with(&format!("\"{}\"", "long ".repeat(100))),
        nested_splits(63),
    ];
    insta::assert_snapshot!(texts.map(|text| read(text.as_bytes()).unwrap_err()).join("\n"));
}

#[test]
fn splits_may_be_nested_62_deep() {
    assert_eq!(read(nested_splits(62).as_bytes()).unwrap().len(), 1);
    claims::records_round_trip(nested_splits(62).as_bytes());
}

#[test]
fn no_nesting_overflows_the_stack() {
    let deep = nested_splits(20_000);
    assert_eq!(cause(deep.as_bytes()), Cause::Proof(ProofError::TooDeep));
    let hidden = deep.replace(r#""ring""#, r#""]]]]":0,"ring""#);
    assert!(read(hidden.as_bytes()).is_err());
}

fn cause(text: impl Read) -> Cause {
    let Some(Err(ReadError::Invalid(diagnostic))) = Reader::new(text).next() else {
        panic!("it is accepted")
    };
    diagnostic.cause
}

#[test]
#[ignore = "slow"]
fn an_endless_line_is_refused() {
    assert_eq!(cause(io::repeat(b' ')), Cause::Proof(ProofError::TooLong));
}

#[test]
fn a_file_cut_anywhere_gives_only_whole_records_and_then_ends() {
    let whole = read(VERSION_1.as_bytes()).unwrap();
    for end in 0..VERSION_1.len() {
        let text = &VERSION_1[..end];
        let records: Vec<_> = Reader::new(text.as_bytes()).flatten().collect();
        assert_eq!(records, whole[..VERSION_1[..=end].matches('\n').count()], "{text}");
    }
    assert_eq!(Reader::new(format!("?\n{VERSION_1}").as_bytes()).count(), 1);
}
