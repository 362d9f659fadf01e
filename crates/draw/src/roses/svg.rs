//! The facings as SVG. Within a panel, a plot is one unit wide and is centred on whole numbers.

use grid_core::{Cell, Direction, Grid, Size};
use rules::roses::Garden;
use svg::node::element::{Definitions, Group, Path};

use super::{Facing, Reach, facings};
use crate::stamp::stamped;
use crate::svg_parts::{BACKGROUND, BLACK, BLUE, GREY, LINE_HEIGHT, MARGIN, RED};
use crate::svg_parts::{copy_of, dots, label, page, rectangle, rounded, stroke};

/// A larger garden is shown as this many blocks a side, shaded by their share of roses.
const MAX_BLOCKS: usize = 101;

/// The shades of such a block, besides none.
const SHADES: usize = 5;

const LAWN: &str = "#e9f1df";
const ROSE: &str = "#eda9b6";
const REACHED: &str = "#e0a100";

/// A self-contained picture of the four facings.
pub fn svg(garden: &Garden, moves: &[Direction]) -> String {
    svg_with_reach(garden, moves, None)
}

/// The same, and after them the garden with the plots in `reach` shaded.
pub fn svg_with_reach(garden: &Garden, moves: &[Direction], reach: Option<&Reach>) -> String {
    let facings = facings(garden, moves);
    let (across, panel_side) = layout(garden);
    let panels = facings.len() + usize::from(reach.is_some());
    // A fifth small panel joins the row.
    let across = if across == facings.len() { panels } else { across };
    let (top, titles) = (MARGIN + LINE_HEIGHT, 2 * LINE_HEIGHT + 6);
    let (pitch_x, pitch_y) = (panel_side + MARGIN, titles + panel_side + MARGIN);
    let corner =
        |index: usize| (MARGIN + index % across * pitch_x, top + titles + index / across * pitch_y);
    let worst = facings.iter().map(|facing| facing.trampled).fold(0, u32::max);
    let has_left = facings[0].steps.len() == facings[0].plots.len();
    let heading = match has_left {
        true => format!("Be Wary of Roses: at most {worst} trampled, whichever way you face"),
        false => "Be Wary of Roses: the path has not left the garden".to_owned(),
    };
    let (roses, legend) = match garden.side() {
        ..=MAX_BLOCKS => (single_roses(garden), "Pink dots are roses"),
        _ => (shaded_blocks(garden), "Deeper pink is more roses"),
    };
    let mut legend =
        vec![format!("{legend}; the red ones are trampled. The path starts on the plinth.")];
    legend.extend(reach.map(|reach| {
        let roses = reach.roses;
        format!("A path that tramples at most {roses} under every facing stays on the shaded plots, and so never gets out.")
    }));
    let legend = Vec::from_iter(legend.iter().map(String::as_str));
    let width = MARGIN + across * pitch_x;
    let height = top + panels.div_ceil(across) * pitch_y + legend.len() * LINE_HEIGHT;

    let side = garden.side() as f64;
    let lawn = rectangle((-0.5, -0.5), (side, side), LAWN);
    let shared = Group::new().set("id", "garden").add(lawn).add(roses);
    let mut document = page(width, height, &heading, &legend).add(Definitions::new().add(shared));
    for (index, facing) in facings.iter().enumerate() {
        let titles =
            [(facing.title(), BLACK), (facing.score(), if facing.is_worst { RED } else { GREY })];
        document = document.add(panel(garden, corner(index), titles, trail(garden, facing)));
    }
    if let Some(reach) = reach {
        let titles = [(reach.title(), BLACK), (reach.subtitle(), GREY)];
        document =
            document.add(panel(garden, corner(facings.len()), titles, shading(garden, reach)));
    }
    stamped(&document)
}

/// How many drawings of the garden go in a row, and the side of each in pixels.
fn layout(garden: &Garden) -> (usize, usize) {
    match garden.side() {
        ..=31 => (4, 220),
        side => (2, side.clamp(460, 1001)),
    }
}

/// So many pixels, in plots.
fn pixels(garden: &Garden, count: f64) -> f64 {
    count * garden.side() as f64 / layout(garden).1 as f64
}

/// The diameter of a trampled rose.
fn mark(garden: &Garden) -> f64 {
    pixels(garden, 2.5).max(0.72).min(pixels(garden, 22.0))
}

/// The garden under two lines of text in their colours, with `overlay` and then the plinth on it.
fn panel(
    garden: &Garden,
    (x, y): (usize, usize),
    titles: [(String, &str); 2],
    overlay: Group,
) -> Group {
    let [(title, title_colour), (subtitle, colour)] = titles;
    let (scale, plinth) = (1.0 / pixels(garden, 1.0), mark(garden).max(pixels(garden, 8.0)));
    let plots = Group::new()
        .set("transform", format!("translate({x} {y}) scale({scale:.5}) translate(.5 .5)"))
        .add(copy_of("garden"))
        .add(overlay)
        .add(dots([point(garden.centre())], BLACK, plinth))
        .add(dots([point(garden.centre())], BACKGROUND, plinth / 2.5));
    Group::new()
        .add(label(&title, (x, y - 28), title_colour).set("font-weight", 600))
        .add(label(&subtitle, (x, y - 10), colour))
        .add(plots)
}

/// The path, and the roses that it tramples.
fn trail(garden: &Garden, facing: &Facing) -> Group {
    let pixels = |count| pixels(garden, count);
    let trampled = facing.plots.iter().filter(|&&plot| garden.has_rose(plot));
    // The garden fills the panel, and the last step is shortened to end in the margin.
    Group::new()
        .add(path(garden, facing, 0.5 + pixels(3.0), pixels(1.6).max(0.28).min(pixels(5.0))))
        .add(dots(trampled.copied().map(point), RED, mark(garden)))
}

fn shading(garden: &Garden, reach: &Reach) -> Group {
    let reached = garden.size().cells().filter(|&plot| reach.plots[plot]);
    let squares = reached.map(point).map(|(x, y)| format!("M{x} {y}m-.5-.5h1v1h-1z"));
    let shade = Path::new().set("d", squares.collect::<String>()).set("fill", REACHED);
    Group::new().add(shade.set("fill-opacity", 0.45))
}

fn point(plot: Cell) -> (usize, usize) {
    (plot.col, plot.row)
}

/// The line of the steps, of which one that leaves the garden is `last_step` long.
fn path(garden: &Garden, facing: &Facing, last_step: f64, width: f64) -> Path {
    let length = |&(from, direction): &(Cell, Direction)| {
        garden.size().step(from, direction).map_or(last_step, |_| 1.0)
    };
    let runs = facing.steps.chunk_by(|one, next| one.1 == next.1).map(|run| {
        let command = ["v-", "h", "v", "h-"][run[0].1 as usize];
        format!("{command}{}", rounded(run.iter().map(length).sum()))
    });
    let (x, y) = point(garden.centre());
    stroke(format!("M{x} {y}{}", runs.collect::<String>()), BLUE, width)
}

fn single_roses(garden: &Garden) -> Group {
    let roses = garden.size().cells().filter(|&plot| garden.has_rose(plot));
    let diameter = pixels(garden, 22.0).min(0.72);
    Group::new().add(dots(roses.map(point), ROSE, diameter))
}

fn shaded_blocks(garden: &Garden) -> Group {
    let block_of = |line: usize| line * MAX_BLOCKS / garden.side();
    let blocks = Size::square(MAX_BLOCKS);
    let mut tallies = Grid::from_fn(blocks, |_| (0_usize, 0));
    for plot in garden.size().cells() {
        let (roses, plots) = &mut tallies[Cell::new(block_of(plot.row), block_of(plot.col))];
        *roses += usize::from(garden.has_rose(plot));
        *plots += 1;
    }
    let shade = |block| {
        let (roses, plots) = tallies[block];
        (roses * SHADES).div_ceil(plots)
    };
    let scale = garden.side() as f64 / MAX_BLOCKS as f64;
    let group = Group::new().set("transform", format!("translate(-.5 -.5) scale({scale:.5})"));
    let shaded: Vec<_> = blocks.cells().map(|block| (block, shade(block))).collect();
    let runs = shaded.chunk_by(|(one, shade), (next, same)| (one.row, shade) == (next.row, same));
    (1..=SHADES).fold(group.set("fill", ROSE), |group, level| {
        let bars = runs.clone().filter(|run| run[0].1 == level).map(|run| {
            let ((x, y), length) = (point(run[0].0), run.len());
            format!("M{x} {y}h{length}v1h-{length}z")
        });
        let path = Path::new().set("d", bars.collect::<String>());
        group.add(path.set("fill-opacity", level as f64 / SHADES as f64))
    })
}
