//! Someone else's text, escaped and cut to fit a report. Every excerpt ends with a line feed.

use io_format::escape;

const LINE_CHARACTERS: usize = 200;

/// All of `text`. What is harmless stays as it is, so that a command can be pasted.
pub(crate) fn whole(text: &str) -> String {
    let shown = |it: char| if is_harmless(it) { it.to_string() } else { escape(&it.to_string()) };
    text.chars().map(shown).collect::<String>() + "\n"
}

/// Line feeds, tabs, any kind of space, and all that is printable after a letter, as an accent is.
fn is_harmless(character: char) -> bool {
    let is_space = character.is_whitespace() && !character.is_control();
    is_space || "\n\t".contains(character) || format!("a{character}").escape_debug().count() == 2
}

/// The first lines of `text`.
pub(super) fn start(text: &str, most_lines: usize) -> String {
    first_lines(text, most_lines, |line| clipped(line.trim_end_matches(['\r', '\n'])))
}

/// The same, with each line quoted so that its spaces, tabs and line feed show.
pub(super) fn quoted_start(text: &str, most_lines: usize) -> String {
    first_lines(text, most_lines, |line| format!("\"{}\"", escape(&clipped(line))))
}

/// `line`, and under it a mark at this `column`. All before that must be plain ASCII.
pub(super) fn pointing_at(line: &str, column: usize) -> String {
    format!("{}\n{:>column$}\n", clipped(line), "^")
}

/// The first and the last lines. Java and Go name a crash at the top of a trace, Python at the end.
pub(super) fn both_ends(text: &str, lines_at_each: usize) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > 2 * lines_at_each + 1 {
        lines.splice(lines_at_each..lines.len() - lines_at_each, ["(lines left out)"]);
    }
    lines.into_iter().map(|line| clipped(line) + "\n").collect()
}

fn first_lines(text: &str, most_lines: usize, show: impl Fn(&str) -> String) -> String {
    let shown = text.split_inclusive('\n').take(most_lines).map(|line| show(line) + "\n");
    match text.lines().count() {
        0 => "(nothing)\n".to_owned(),
        lines if lines <= most_lines => shown.collect(),
        _ => shown.collect::<String>() + "(later lines left out)\n",
    }
}

fn clipped(line: &str) -> String {
    match line.char_indices().nth(LINE_CHARACTERS) {
        Some((cut, _)) => escape_but_tabs(&line[..cut]) + "...",
        None => escape_but_tabs(line),
    }
}

fn escape_but_tabs(line: &str) -> String {
    line.split('\t').map(escape).collect::<Vec<_>>().join("\t")
}
