//! Reads whatever is pasted or dropped.

use explain::{Kind, Puzzle, Puzzles, advice};
use io_format::{Boards, Cases, Gardens};
use serde::{Deserialize, Serialize};

use crate::link::{self, LinkError};
use crate::message::Message;
use crate::{MAX_BYTES, MAX_CASES, MAX_MOVES};

/// Which reader to use: that of the command `solve`, `fleas`, `roses` or `cube`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum ReadAs {
    Found,
    Fleas,
    Roses,
    Cube,
}

/// What a text holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// A [`link`] for each case before any error.
    pub links: Vec<String>,
    /// What ended the reading early.
    pub error: Option<Message>,
    /// Any text after the last case.
    pub warning: Option<Message>,
}

/// Whether the text that starts with `head` is a proof, which holds no puzzle.
pub fn is_proof(head: &[u8]) -> bool {
    Kind::of(head) == Ok(Some(Kind::Proof))
}

/// The cases of `text`, which may also be addresses of this page with puzzles.
pub fn read(text: &[u8], read_as: ReadAs) -> Reading {
    let mut reading = Reading::default();
    reading.error = read_into(&mut reading, text, read_as).err().map(|error| *error);
    reading
}

fn read_into(reading: &mut Reading, text: &[u8], read_as: ReadAs) -> Result<(), Box<Message>> {
    if text.len() > MAX_BYTES {
        return Err(Message::too_long("solve").into());
    }
    let links = str::from_utf8(text).map(page_links).unwrap_or_default().into_iter();
    let opened = links.map(|it| link::open(&it).map(|attempt| link::of(&attempt)));
    match opened.take(MAX_CASES + 1).collect::<Result<Vec<_>, _>>() {
        Ok(links) if (1..=MAX_CASES).contains(&links.len()) => {
            reading.links = links;
            return Ok(());
        }
        Err(why) if !text.trim_ascii().contains(&b'\n') => {
            return Err(Message::new(format_args!("this link cannot be opened: {why}")).into());
        }
        // Of several lines, the readers say which is wrong. They also take links among IDs.
        _ => {}
    }
    let kind = match read_as {
        ReadAs::Found => {
            let kind = advice::kind_of(text, None).map_err(Message::from)?;
            if let Some(doubt) = kind.doubt(text) {
                return Err(Message::located(&doubt, text).into());
            }
            kind
        }
        ReadAs::Fleas => Kind::Boards(Boards::JUDGE),
        ReadAs::Roses => Kind::Gardens(Gardens::JUDGE),
        ReadAs::Cube => Kind::Games,
    };
    let mut puzzles = Puzzles::new(kind, text).expect("none of those is a proof");
    for puzzle in &mut puzzles {
        let puzzle = puzzle.map_err(|error| Message::unreadable(error, text))?;
        if reading.links.len() == MAX_CASES {
            reading.links.clear();
            return Err(Message::past_limit(&format!("{MAX_CASES} cases"), "solve").into());
        }
        let case = reading.links.len() + 1;
        check_size(&puzzle).map_err(|why| Message::new(format_args!("case {case}: {why}")))?;
        reading.links.push(link::write(&puzzle));
    }
    reading.warning = puzzles.remark().map(|remark| Message::located(remark, text));
    Ok(())
}

/// The links in `text`, if it starts with one. A line that starts no link continues the one above.
fn page_links(text: &str) -> Vec<String> {
    let mut links = Vec::<String>::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match (link::in_address(line), links.last_mut()) {
            (Some(link), _) => links.push(link.to_owned()),
            (None, Some(last)) => last.push_str(line),
            (None, None) => break,
        }
    }
    links
}

fn check_size(puzzle: &Puzzle) -> Result<(), LinkError> {
    match puzzle {
        Puzzle::Roses(garden) => link::checked_side(garden.side()).map(drop),
        Puzzle::Cube(game) if game.since_restart().1.len() > MAX_MOVES => Err(LinkError::TooLong),
        Puzzle::Cube(_) | Puzzle::Fleas(_) => Ok(()),
    }
}
