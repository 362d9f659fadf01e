//! What the SVG pictures share. Each has an opaque background, so it reads on a dark site too.

use std::fmt::Display;

use svg::Document;
use svg::node::element::{Path, Rectangle, Text, Use};

pub(crate) const BLACK: &str = "#24292f";
pub(crate) const GREY: &str = "#656d76";
pub(crate) const BACKGROUND: &str = "#fdfcf8";
pub(crate) const BORDER: &str = "#d5d0c3";
pub(crate) const BLUE: &str = "#1d62c9";
pub(crate) const GREEN: &str = "#1a7f37";
pub(crate) const RED: &str = "#c9182b";

/// The space around the contents and between panels.
pub(crate) const MARGIN: usize = 20;

/// The height of a line of text.
pub(crate) const LINE_HEIGHT: usize = 22;

/// An empty picture of this size, with a heading at the top and the lines of a legend at the bottom.
pub(crate) fn page(width: usize, height: usize, heading: &str, legend: &[&str]) -> Document {
    let outline = rectangle((0.5, 0.5), (width as f64 - 1.0, height as f64 - 1.0), BACKGROUND);
    let page = Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif")
        .set("font-size", 13)
        .add(outline.set("rx", 10).set("stroke", BORDER))
        .add(
            label(heading, (MARGIN, MARGIN + 12), BLACK)
                .set("font-size", 16)
                .set("font-weight", 600),
        );
    legend.iter().enumerate().fold(page, |page, (index, line)| {
        let y = height - MARGIN + 2 - (legend.len() - 1 - index) * LINE_HEIGHT;
        page.add(label(line, (MARGIN, y), GREY).set("font-size", 12))
    })
}

/// A copy of the element with this `id`. SVG 1.1 knows only `xlink:href`, and SVG 2 still takes it.
pub(crate) fn copy_of(id: &str) -> Use {
    Use::new().set("xlink:href", format!("#{id}"))
}

pub(crate) fn label(text: &str, (x, y): (usize, usize), colour: &str) -> Text {
    Text::new(text).set("x", x).set("y", y).set("fill", colour)
}

/// Bold text with its middle at `(x, y)`.
pub(crate) fn centred_label(text: &str, (x, y): (f64, f64), colour: &str) -> Text {
    let text = Text::new(text).set("x", rounded(x)).set("y", rounded(y)).set("fill", colour);
    text.set("dy", ".36em").set("text-anchor", "middle").set("font-weight", 600)
}

/// `value` to two decimals, which is finer than can be seen and keeps the file small.
pub(crate) fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

pub(crate) fn rectangle((x, y): (f64, f64), (width, height): (f64, f64), fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
        .set("fill", fill)
}

pub(crate) fn stroke(data: String, colour: &str, width: f64) -> Path {
    Path::new()
        .set("d", data)
        .set("fill", "none")
        .set("stroke", colour)
        .set("stroke-width", rounded(width))
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
}

/// A disc at each `(x, y)`. Each is a tiny stroke with round ends, the shortest SVG for a disc.
pub(crate) fn dots(
    centres: impl IntoIterator<Item = (impl Display, impl Display)>,
    colour: &str,
    diameter: f64,
) -> Path {
    stroke(centres.into_iter().map(|(x, y)| format!("M{x} {y}h.01")).collect(), colour, diameter)
}
