//! Texts for the readers: valid files in every style that people save, and those with one slip.

use std::ops::Range;

use super::{GENERATED_SEEDS, Inputs, corpus_files};
use crate::choices::Choices;

/// Past the longest token that a reader takes, and twice its first buffer.
const MAX_BYTES: usize = 10_000;

/// The dictionary that all formats share.
const WORDS: &[&str] = &[
    " ", "\t", "\n", "\r", "\r\n", "\n\n", "\x0b", "\x0c", "\0", "\x1a", ",", ";", "\"", "'", "0",
    "1", "-", "+", "\u{85}", "\u{a0}", "\u{2028}", "\u{3000}", "\u{feff}", "`", "“", "é", "…",
    "😀",
];

/// One kind of file.
pub struct Format {
    /// The folders of `corpus/` that hold examples.
    pub folders: &'static [&'static str],
    /// Its own dictionary.
    pub words: &'static [&'static str],
    /// A valid file with LF line ends.
    pub generated: fn(&mut Choices) -> String,
    /// Makes good what a mutation is not meant to break, such as a stated length.
    pub mended: fn(Vec<u8>) -> Vec<u8>,
}

/// A check of a text. An input is the text itself.
pub struct OnTexts(pub &'static Format, pub fn(&[u8]));

impl OnTexts {
    fn generated(&self, choices: &mut Choices) -> Vec<u8> {
        let text = (self.0.generated)(choices).into_bytes();
        (0..choices.below(3)).fold(text, |text, _| restyled(&text, choices))
    }

    fn word(&self, choices: &mut Choices) -> &'static [u8] {
        let words = choices.pick(&[WORDS, self.0.words]);
        choices.pick(words).as_bytes()
    }

    /// Makes one slip in `text`, which is not empty.
    fn edit(&self, text: &mut Vec<u8>, choices: &mut Choices) {
        // Every line end is a boundary for some reader, so half of the slips are made at one.
        let line = line_around(text, choices.below(text.len()));
        let near_its_end = line.end - 1 - choices.below(3).min(line.len() - 1);
        let at = if choices.one_in(2) {
            near_its_end
        } else {
            choices.within(line.start..=line.end - 1)
        };
        let elsewhere = choices.below(text.len());
        let (span, new) = match choices.below(12) {
            0 => (at..at + 1, vec![text[at] ^ 1 << choices.below(8)]),
            1 => (at..at + 1, vec![text[elsewhere]]),
            2 | 3 => (at..at + 1, self.word(choices).to_vec()),
            4 | 5 => (at..at, self.word(choices).to_vec()),
            6 => (at..at + 1, text[at..=at].repeat(choices.pick(&[0, 2]))),
            7 => (line.clone(), text[line].repeat(choices.pick(&[0, 2]))),
            8 => (line.start..line.start, text[line_around(text, elsewhere)].to_vec()),
            9 => with_other_number(text, choices).unwrap_or((at..at, vec![])),
            10 if choices.one_in(8) => {
                let filler = if choices.one_in(2) { &text[at..=at] } else { self.word(choices) };
                (at..at, filler.repeat(long_run(at, choices) / filler.len()))
            }
            10 => (at..text.len(), vec![]),
            _ => return text.swap(at, elsewhere),
        };
        text.splice(span, new);
    }
}

impl Inputs for OnTexts {
    fn check(&self, text: &[u8]) {
        self.1(text);
    }

    fn seeds(&self) -> Vec<Vec<u8>> {
        let generated = (0..GENERATED_SEEDS).map(|seed| self.generated(&mut Choices::new(seed)));
        let seeds = self.0.folders.iter().flat_map(corpus_files).chain(generated);
        seeds.filter(|seed| seed.len() <= MAX_BYTES).collect()
    }

    fn mutated(&self, text: &[u8], choices: &mut Choices) -> Vec<u8> {
        // Most of the inputs that libFuzzer keeps are broken, and one error hides all that follows.
        let mut text = if choices.one_in(4) { self.generated(choices) } else { text.to_vec() };
        match choices.below(10) {
            0 => text = restyled(&text, choices),
            1 if choices.one_in(4) => text.extend(self.generated(choices)),
            2..=8 if !text.is_empty() => self.edit(&mut text, choices),
            _ => {
                let (len, room) = (text.len(), text.len() + 32);
                text.resize(room, 0);
                let len = libfuzzer_sys::fuzzer_mutate(&mut text, len, room);
                text.truncate(len);
            }
        }
        text.truncate(MAX_BYTES);
        if choices.one_in(4) { text } else { (self.0.mended)(text) }
    }

    fn simpler<'a>(&self, text: &'a [u8]) -> Box<dyn Iterator<Item = Vec<u8>> + 'a> {
        let halved = std::iter::successors(Some(text.len()), |len| Some(len / 2));
        let lens = halved.take_while(|&len| len > 32).chain((1..=32).rev());
        let cuts = lens.flat_map(move |len| {
            let starts = (0..(text.len() + 1).saturating_sub(len)).step_by(len.div_ceil(32));
            starts.map(move |start| [&text[..start], &text[start + len..]].concat())
        });
        Box::new(cuts)
    }

    fn corpus_file(&self, text: &[u8]) -> Vec<u8> {
        text.to_vec()
    }
}

/// The line that holds byte `at`, with its LF.
fn line_around(text: &[u8], at: usize) -> Range<usize> {
    let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    start..text[at..].iter().position(|&byte| byte == b'\n').map_or(text.len(), |end| at + end + 1)
}

/// The length of a run from `start` that ends near the edge of a buffer, or passes a limit.
fn long_run(start: usize, choices: &mut Choices) -> usize {
    let length = choices.pick(&[64, 256, 4096_usize.saturating_sub(start), 8002]);
    (length + 4).saturating_sub(choices.mostly_small(64))
}

/// One of the numbers in `text`, and a neighbour of it or a number that would wrap around to it.
fn with_other_number(text: &[u8], choices: &mut Choices) -> Option<(Range<usize>, Vec<u8>)> {
    let is_start =
        |&at: &usize| text[at].is_ascii_digit() && (at == 0 || !text[at - 1].is_ascii_digit());
    let starts = Vec::from_iter((0..text.len()).filter(is_start));
    let start = *starts.get(choices.below(starts.len().max(1)))?;
    let span = start..start + text[start..].iter().take_while(|it| it.is_ascii_digit()).count();
    let number: u64 = str::from_utf8(&text[span.clone()]).ok()?.parse().ok()?;
    let change = choices.pick(&[-2, -1, -1, 1, 1, 2, 1 << 8, 1 << 16, 1 << 32, 1 << 64]);
    Some((span, (i128::from(number) + change).to_string().into_bytes()))
}

/// The same text as another editor, spreadsheet or hand would give it.
fn restyled(text: &[u8], choices: &mut Choices) -> Vec<u8> {
    let text = String::from_utf8_lossy(text);
    let utf16 = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let restyled = match choices.below(12) {
        0..4 => text.replace('\n', "\r\n"),
        4 => text.replace('\n', choices.pick(&["\r", " ", "\n\n", " \n", "\n  ", ",\n", ""])),
        5 => text.replace("\n\n", "\n"),
        6 => text.to_lowercase(),
        7 | 8 => {
            let gap = choices.pick(&[" ", "\t", ",", ";", ", ", "\u{a0}"]);
            let spaced = |line: &str| match line.contains(char::is_numeric) {
                true => format!("{line}\n"),
                false => Vec::from_iter(line.chars().map(String::from)).join(gap) + "\n",
            };
            text.lines().map(spaced).collect()
        }
        9 => format!("{}{}", choices.pick(&["\u{feff}", "\n", ""]), text.trim_end()),
        10 => match choices.below(4) {
            0 => format!("Sample Input\n{text}"),
            1 => format!("```\n{text}```\n"),
            2 => text.lines().map(|line| format!("\"{line}\"\n")).collect(),
            _ => format!("{text}{:40}", ""),
        },
        _ if choices.one_in(2) => return utf16().flat_map(u16::to_le_bytes).collect(),
        _ => return utf16().flat_map(u16::to_be_bytes).collect(),
    };
    restyled.into_bytes()
}

/// `bytes` without their byte-order mark, if they are UTF-8, or UTF-16 with such a mark.
pub fn decoded(bytes: &[u8]) -> Option<String> {
    let (units, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xFF, 0xFE, units @ ..] => (units, u16::from_le_bytes),
        [0xFE, 0xFF, units @ ..] => (units, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, text @ ..] | text => return String::from_utf8(text.to_vec()).ok(),
    };
    let (units, []) = units.as_chunks() else { return None };
    String::from_utf16(&Vec::from_iter(units.iter().copied().map(unit))).ok()
}
