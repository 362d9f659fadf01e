//! Plain twins of the readers of IDs, seeds and saves.

use grid_core::Direction;
use io_format::game::{Game, Position};
use sha1::{Digest, Sha1};

use crate::inputs::positions::{self, Layout, Params, Rolling};

pub fn layout(game: &Game) -> Option<Layout> {
    game.position().map(|position| match position {
        Position::Cube(position) => position.layout(),
        Position::Triangular(position) => position.layout(),
    })
}

/// A cube with too few blue squares is a game without a position.
pub fn in_play(layout: Layout) -> Option<Layout> {
    (layout.params.0 != b'c' || layout.blue_cells.len() + layout.blue_faces.len() == 6)
        .then_some(layout)
}

/// Whether `id` has none of the marks of a seed, a link, a save or a sentence, and no side of 256.
pub fn is_plain_id(id: &str) -> bool {
    let has_no_marks = id.chars().all(|it| it.is_ascii_alphanumeric() || ":,+-".contains(it));
    let is_one_field = !id.starts_with(',') && !id.ends_with([',', ':']);
    has_no_marks && is_one_field && id.matches(':').count() == 1 && !id.contains("256")
}

fn number(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

pub fn plain_params(text: &str) -> Option<Params> {
    let text = text.to_ascii_lowercase();
    let (letter, size) = match text.strip_prefix(['c', 't', 'o', 'i']) {
        Some(size) => (text.as_bytes()[0], size),
        None => (b'c', &text[..]),
    };
    let (first, second) = size.split_once(['x', '×']).unwrap_or((size, size));
    let side = |digits: &str| if digits.is_empty() { Some(0) } else { number(digits) };
    Some((letter, side(first)?, side(second)?))
}

fn cells(params: Params) -> Option<usize> {
    Some(fleas::Position::places(params).or(solids::Position::places(params))?.0)
}

pub fn plain_id(id: &str) -> Option<Layout> {
    let (params, description) = id.split_once(':')?;
    let deal = plain_description(plain_params(params)?, description)?;
    // Only in a save does a start past the last cell mean the first.
    (description.split_once(',')?.1.parse() == Ok(deal.cell)).then_some(deal)
}

fn plain_description(params: Params, description: &str) -> Option<Layout> {
    let ((blue, start), cells) = (description.split_once(',')?, cells(params)?);
    let bits = blue.chars().map(|digit| Some(format!("{:04b}", digit.to_digit(16)?)));
    let bits = bits.collect::<Option<String>>().filter(|_| blue.len() == cells.div_ceil(4))?;
    let blue_cells = Vec::from_iter((0..cells).filter(|&cell| bits.as_bytes()[cell] == b'1'));
    let is_number = !start.is_empty() && start.bytes().all(|byte| byte.is_ascii_digit());
    let cell = start.parse().ok().filter(|&cell| cell < cells).unwrap_or(0);
    let is_legal = is_number && (params.0 != b'c' || blue_cells.len() <= 6);
    is_legal.then_some(Layout { params, cell, blue_cells, blue_faces: vec![] })
}

/// Draws each class's blue cells and then the start, by SHA-1 of a counter and a key.
pub fn plain_deal(params: Params, seed: &str) -> Option<Layout> {
    let first: [u8; 20] = Sha1::digest(seed).into();
    let (low, high) = (u128::from_le_bytes(*first.first_chunk()?), &first[16..]);
    let block =
        |index: u128| [&(low + index).to_le_bytes()[..], high, &Sha1::digest(first)].concat();
    let mut bytes = (0..).flat_map(|index| Sha1::digest(block(index)).0);
    let mut below = |limit: usize| loop {
        let bits = limit.ilog2() + 4;
        let drawn = bytes.by_ref().take(bits.div_ceil(8) as usize);
        let drawn = drawn.fold(0, |high, byte| 256 * high + usize::from(byte)) % (1 << bits);
        if drawn / ((1 << bits) / limit) < limit {
            break drawn / ((1 << bits) / limit);
        }
    };

    let (mut clear, mut blue_cells) = (Vec::from_iter(0..cells(params)?), Vec::new());
    let board = positions::board(params);
    let (classes, quota) = board.map_or((1, 6), |it| (it.solid().classes(), it.solid().quota()));
    for class in (0..classes).flat_map(|class| [class].repeat(quota)) {
        let is_of_class = |&cell: &usize| board.is_none_or(|board| board.class(cell) == class);
        let of_class = Vec::from_iter(clear.iter().copied().filter(is_of_class));
        blue_cells.push(of_class[below(of_class.len())]);
        clear.retain(|cell| !blue_cells.contains(cell));
    }
    blue_cells.sort();
    Some(Layout { params, cell: clear[below(clear.len())], blue_cells, blue_faces: vec![] })
}

/// The keys and values of a save, if each line is one record with its true length.
pub fn plain_records(text: &str) -> Option<Vec<(&str, &str)>> {
    fn record(line: &str) -> Option<(&str, &str)> {
        let (key, (length, value)) =
            line.split_once(':').and_then(|it| Some((it.0, it.1.split_once(':')?)))?;
        let is_plain = !key.starts_with(' ') && line.bytes().all(|it| (b' '..=b'~').contains(&it));
        let is_padded =
            ["DESC", "RESTART", "CPARAMS"].contains(&key.trim_end()) && value.contains(' ');
        (is_plain && !is_padded && key.len() == 8 && length == value.len().to_string())
            .then(|| (key.trim_end(), value))
    }
    let is_plain = text.starts_with("SAVEFILE:") && !text.contains("256");
    text.lines().map(record).collect::<Option<_>>().filter(|_| is_plain)
}

/// The present state of the first save, unless that is damaged.
pub fn plain_save(records: &[(&str, &str)]) -> Option<Option<Layout>> {
    let value = |wanted| Some(records.iter().find(|(key, _)| *key == wanted)?.1);
    let params = plain_params(value("CPARAMS")?).filter(|_| value("GAME") == Some("Cube"))?;
    let [last, present] = ["NSTATES", "STATEPOS"].map(|key| value(key)?.parse::<usize>().ok());
    let events = records.iter().filter(|(key, _)| ["MOVE", "RESTART"].contains(key));

    let mut states = vec![plain_description(params, value("DESC")?)?];
    for &(key, value) in events.take(last?.checked_sub(1)?) {
        states.push(match (key, value.trim_matches([' ', ',']).to_ascii_uppercase().as_str()) {
            ("RESTART", _) => plain_description(params, value)?,
            (_, "U") => after(states.last()?, Direction::Up)?,
            (_, "D") => after(states.last()?, Direction::Down)?,
            (_, "L") => after(states.last()?, Direction::Left)?,
            (_, "R") => after(states.last()?, Direction::Right)?,
            _ => return None,
        });
    }
    let present = states.get(present?.checked_sub(1)?).filter(|_| Some(states.len()) == last)?;
    Some(in_play(present.clone()))
}

/// A solid that has won swaps nothing, and the paint of a cube that cannot win is not followed.
fn after(state: &Layout, way: Direction) -> Option<Layout> {
    let (cell, rolled) = match positions::floor(state.params).map(|floor| floor.size()) {
        Some(size) => {
            let position = fleas::Position::of_layout(state).filter(|it| !it.is_won());
            let cell = size.index(size.step(size.cell(state.cell), way)?);
            (cell, position.and_then(|it| Some(it.roll(way)?.layout())))
        }
        None => {
            let position = solids::Position::of_layout(state)?;
            let rolled = position.roll(way)?;
            (rolled.cell(), (!position.is_won()).then(|| rolled.layout()))
        }
    };
    Some(rolled.unwrap_or(Layout { cell, ..state.clone() }))
}
