//! The departures that the strict reading finds. That it finds some exactly when it should is one
//! of the [claims](super::claims).

use std::io::{self, Read};

use io_format::{Boards, Gardens};
use rstest::rstest;

use super::claims::Judged;
use super::errors::show;

fn departures<F: Judged>(input: impl Read) -> String {
    let mut report = String::new();
    let cases = F::validate(input, |diagnostic| report += &show(&diagnostic)).unwrap();
    format!("{report}cases: {cases}\n")
}

fn transcript<F: Judged>(texts: &[&[u8]]) -> String {
    let entry = |text: &&[u8]| format!("=== {}\n{}", text.escape_ascii(), departures::<F>(*text));
    texts.iter().map(entry).collect::<Vec<_>>().join("\n")
}

#[test]
fn departures_in_boards() {
    insta::assert_snapshot!(transcript::<Boards>(&[
        b"",
        b"Sample\n1\n",
        b"\xff\xfe1\0",
        b"\xef\xbb\xbf01\r\n...x\n xXxX \nD..X ....",
        b"\n1\n\n\n...X\nXXXX\nD..X\n....\n\n0\n0\n",
        b"3\n\n...X\nXXXX\nD..X\n\n...X\nX?X\xc3\x97.\nD..X\n....\n",
        b"2\n\nDD.X\nXXXX\nDXXX\n....\n\n....\n....\n....\n...X\n",
        b"\xc2\xa01\n\n. . . X\nX,X,X,X\nD..X\xe2\x80\x83\n....\n",
    ]));
}

#[test]
fn departures_in_gardens() {
    insta::assert_snapshot!(transcript::<Gardens>(&[
        b"\n",
        b"Sample\n1\nP\n",
        b"\xef\xbc\x93\n",
        b"03\r.r.\n\n.p.\t\n...\n00 ",
        b"3\nP.P\n...\n3\n...\n.P.\n...\n...\n...\n1\nP\n",
        b"23\n...\n2\n..\n..\n1\n..\n0\n\n1\nP\n",
    ]));
}

#[rstest]
#[case("", b'\0')]
#[case("", b'\xff')]
#[case("", b' ')]
#[case("1", b' ')]
#[case("", b'1')]
#[case("1\n", b'.')]
#[case("1\n", b'?')]
fn an_endless_line_is_one_departure(#[case] start: &str, #[case] byte: u8) {
    let mut count = 0;
    Gardens::validate(start.as_bytes().chain(io::repeat(byte)), |_| count += 1).unwrap();
    assert_eq!(count, 1);
}
