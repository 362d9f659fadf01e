//! Blocks of coloured text, set side by side.

use anstyle::Style;

/// The columns between two panels.
const GAP: usize = 4;

/// A line of text whose characters are each one column wide.
#[derive(Clone, Default)]
pub(crate) struct Line {
    text: String,
    width: usize,
}

impl Line {
    pub(crate) fn new(text: &str, style: Style) -> Self {
        let mut line = Self::default();
        line.push(text, style);
        line
    }

    pub(crate) fn push(&mut self, text: &str, style: Style) {
        let style = if text.trim().is_empty() { Style::new() } else { style };
        self.text += &format!("{style}{text}{style:#}");
        self.width += text.chars().count();
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.text += &other.text;
        self.width += other.width;
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn pad_to(&mut self, width: usize) {
        self.push(&" ".repeat(width.saturating_sub(self.width)), Style::new());
    }
}

pub(crate) type Panel = Vec<Line>;

fn widest(panels: &[Panel]) -> usize {
    panels.iter().flatten().map(|line| line.width).max().unwrap_or(0)
}

/// How many of `panels` fit across `width` columns.
pub(crate) fn fitting(panels: &[Panel], width: usize) -> usize {
    width.saturating_add(GAP) / (widest(panels) + GAP)
}

/// The [`rows`] of `panels`, and then the `legend`: on one line if that fits `width`.
pub(crate) fn lay_out(panels: &[Panel], across: usize, legend: &[&str], width: usize) -> String {
    let one_line = legend.join(&" ".repeat(GAP));
    let legend = if one_line.chars().count() <= width { one_line } else { legend.join("\n") };
    rows(panels, across) + &legend + "\n"
}

/// Rows of `across` panels of equal height, each followed by a blank line.
pub(crate) fn rows(panels: &[Panel], across: usize) -> String {
    let pitch = widest(panels) + GAP;
    let mut text = String::new();
    for row in panels.chunks(across) {
        for index in 0..row[0].len() {
            let padded = |panel: &Panel| {
                let mut line = panel[index].clone();
                line.pad_to(pitch);
                line.text
            };
            text += row.iter().map(padded).collect::<String>().trim_end();
            text += "\n";
        }
        text += "\n";
    }
    text
}
