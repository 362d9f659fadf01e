//! The part of the web page's address after `#`: a puzzle and the moves made on it.
//!
//! People keep these, so version 1 has to stay readable. `docs/web.md` describes it.
//!
//! ```text
//! v1/fleas/c4x4:08DA,0/RD    v1/cube/t1x2:9108,8    v1/roses/3:4IA/UU
//! ```

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use grid_core::Direction;
use percent_encoding::percent_decode_str;
use rules::roses::{Garden, GardenError};
use thiserror::Error;

use crate::Puzzle;
use crate::game::{Board, CubeError, Game, parse_id};
use crate::moves::{self, MoveError};

const VERSION: &str = "v1";

/// Before a link, this has the page open its position as a drill.
pub const DRILL: &str = "drill/";

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LinkError {
    /// It does not have the parts of a link.
    #[error("it is cut short, or is not a link to a puzzle")]
    Form,
    /// It has another version.
    #[error("it is of a version that this release does not know")]
    Version,
    /// Its garden has too many plots or too few.
    #[error("its garden is cut short or damaged")]
    Plots,
    /// Its board is not one of fleas.
    #[error("fleas are played on squares, with none under the die")]
    NotFleas,
    /// Its game ID is wrong.
    #[error(transparent)]
    Id(#[from] CubeError),
    /// Its garden cannot exist.
    #[error(transparent)]
    Garden(#[from] GardenError),
    /// Its moves are not moves.
    #[error(transparent)]
    Moves(#[from] MoveError),
}

/// The link to `puzzle`, with any moves that its save held.
pub fn write(puzzle: &Puzzle) -> String {
    let (name, game) = match puzzle {
        Puzzle::Fleas(game) => ("fleas", game),
        Puzzle::Cube(game) => ("cube", game),
        Puzzle::Roses(garden) => {
            return format!("{VERSION}/roses/{}:{}", garden.side(), packed(garden));
        }
    };
    let (deal, moves) = game.since_restart();
    with_moves(&format!("{VERSION}/{name}/{}", Game::new(deal).id()), &moves::to_string(&moves))
}

/// The link that goes on from `opening`, which has no moves, with the letters `moves`.
pub fn with_moves(opening: &str, moves: &str) -> String {
    if moves.is_empty() { opening.to_owned() } else { format!("{opening}/{moves}") }
}

/// Reads a link as its opening and its moves, which may be illegal. It may be percent-encoded, and
/// have punctuation around it.
pub fn read(link: &str) -> Result<(Puzzle, Vec<Direction>), LinkError> {
    let link = percent_decode_str(link.trim()).decode_utf8_lossy();
    let mut parts = without_punctuation(&link).splitn(4, '/');
    let mut next = || parts.next().ok_or(LinkError::Form);
    match next()? {
        VERSION => {}
        other if is_a_version(other) => return Err(LinkError::Version),
        _ => return Err(LinkError::Form),
    }
    let puzzle = match (next()?, next()?) {
        ("fleas", id) => fleas(parse_id(id)?)?,
        ("cube", id) => Puzzle::Cube(parse_id(id)?),
        ("roses", plots) => Puzzle::Roses(unpacked(plots)?),
        _ => return Err(LinkError::Form),
    };
    Ok((puzzle, moves::parse(next().unwrap_or_default())?))
}

/// The link in `text`, if that is one or the page's whole address, without any punctuation around it.
pub fn in_address(text: &str) -> Option<&str> {
    let text = without_punctuation(text);
    let (before, link) =
        text.split_once('#').filter(|(_, link)| link.contains('/')).unwrap_or(("", text));
    let link = link.strip_prefix(DRILL).unwrap_or(link);
    let (label, address) = before.rsplit_once(' ').unwrap_or(("", before));
    // Anything else before the link may be another puzzle, or the size that goes with a seed.
    let is_label = label.chars().all(|it| it.is_alphabetic() || ": ".contains(it));
    let scheme = address.split_once(":/").map_or("", |(scheme, _)| scheme);
    let is_address = address.is_empty()
        || (address.contains(['/', '.'])
            && !address.contains(char::is_whitespace)
            && !scheme.contains(|it: char| it.is_ascii_digit()));
    link.split_once('/')
        .is_some_and(|(version, _)| is_label && is_address && is_a_version(version))
        .then_some(link)
}

fn without_punctuation(text: &str) -> &str {
    const MARKS: &str = ".,;:!?…*~|()[]{}<>'\"‘’“”„«»`。、，！？（）「」\u{feff}";
    text.trim_matches(|it: char| it.is_whitespace() || MARKS.contains(it))
}

fn is_a_version(text: &str) -> bool {
    text.strip_prefix('v').is_some_and(|number| number.parse::<u32>().is_ok())
}

fn fleas(game: Game) -> Result<Puzzle, LinkError> {
    let deal = game.deal();
    let is_fleas = matches!(deal.board(), Board::Squares(_)) && !deal.blue().contains(deal.start());
    is_fleas.then_some(Puzzle::Fleas(game)).ok_or(LinkError::NotFleas)
}

/// A bit for each plot, row by row, from the top bit of the first byte.
fn packed(garden: &Garden) -> String {
    let mut bytes = vec![0_u8; garden.size().area().div_ceil(8)];
    for (index, plot) in garden.size().cells().enumerate() {
        bytes[index / 8] |= u8::from(garden.has_rose(plot)) << (7 - index % 8);
    }
    URL_SAFE_NO_PAD.encode(bytes)
}

fn unpacked(text: &str) -> Result<Garden, LinkError> {
    let (side, plots) = text.split_once(':').ok_or(LinkError::Form)?;
    let side = side.parse().map_err(|_| LinkError::Form)?;
    Garden::check_side(side)?;
    let bytes = URL_SAFE_NO_PAD.decode(plots).ok();
    let bytes = bytes.filter(|it| it.len() == (side * side).div_ceil(8)).ok_or(LinkError::Plots)?;
    let is_set = |index: usize| bytes[index / 8] >> (7 - index % 8) & 1 == 1;
    Ok(Garden::from_fn(side, |plot| is_set(plot.row * side + plot.col))?)
}
