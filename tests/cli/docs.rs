//! The manual cannot go stale: its `console` examples are run, and its links are followed.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use rstest::rstest;

use crate::support::root;

/// Where the text of each `console` block is in `page`.
fn console_blocks(page: &str) -> Vec<Range<usize>> {
    let events: Vec<_> = Parser::new(page).into_offset_iter().collect();
    let block = |pair: &[(Event<'_>, Range<usize>)]| match pair {
        [
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), _),
            (Event::Text(_), text),
        ] => (&**kind == "console").then(|| text.clone()),
        _ => None,
    };
    events.windows(2).filter_map(block).collect()
}

/// What a terminal shows after the `$` lines of `block` are typed in `folder`.
fn replay(block: &str, folder: &Path) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_gridsolve")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let transcripts = block.lines().filter_map(|line| line.strip_prefix("$ ")).map(|line| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(folder);
        let output = shell.env_clear().env("PATH", &path).stdin(Stdio::null()).output().unwrap();
        format!("$ {line}\n{}", String::from_utf8(output.stdout).unwrap())
    });
    transcripts.collect()
}

/// With `REVIEW_EXAMPLES` set, as by `just review`, a stale page does not fail. Instead, it is
/// written with its examples' new output to `PAGE.new`.
#[rstest]
fn examples_print_what_the_page_shows(
    #[files("../../README.md")]
    #[files("../../docs/*.md")]
    page: PathBuf,
) {
    // An example may write a file, so it runs beside links and not in the checkout.
    let folder = tempfile::tempdir().unwrap();
    for name in ["corpus", "docs"] {
        std::os::unix::fs::symlink(root().join(name), folder.path().join(name)).unwrap();
    }

    let text = fs::read_to_string(&page).unwrap();
    let blocks = console_blocks(&text);
    assert_eq!(blocks.len(), text.matches("```console").count());

    let (mut updated, mut copied, mut differences) = (String::new(), 0, String::new());
    for block in blocks {
        let shown = &text[block.clone()];
        let actual = replay(shown, folder.path());
        if actual != shown {
            differences += &format!("the page shows\n\n{shown}\nbut that gives\n\n{actual}\n");
        }
        updated.extend([&text[copied..block.start], &actual]);
        copied = block.end;
    }
    if !differences.is_empty() {
        assert!(env::var_os("REVIEW_EXAMPLES").is_some(), "{differences}see `just review`");
        fs::write(page.with_extension("md.new"), updated + &text[copied..]).unwrap();
    }
}

/// The anchors that GitHub gives to the headings of `page`.
fn anchors(page: &str) -> HashSet<String> {
    let (mut anchors, mut heading) = (HashSet::new(), String::new());
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading += &text,
            Event::End(TagEnd::Heading(_)) => {
                let mut name = heading.to_lowercase().replace(' ', "-");
                name.retain(|character| character.is_alphanumeric() || "-_".contains(character));
                let numbered = (1..).map(|repeat| format!("{name}-{repeat}"));
                let unused =
                    [name.clone()].into_iter().chain(numbered).find(|it| !anchors.contains(it));
                anchors.extend(unused);
            }
            _ => {}
        }
    }
    anchors
}

#[test]
fn anchors_drop_punctuation_and_number_repeats() {
    let page = "# The `gen` command, again\ntext\n## Size\n```sh\n# a comment\n```\n## Size";
    assert_eq!(anchors(page), ["the-gen-command-again", "size", "size-1"].map(String::from).into());
}

#[rstest]
fn links_within_the_repository_lead_somewhere(
    #[files("../../README.md")]
    #[files("../../docs/*.md")]
    page: PathBuf,
) {
    for event in Parser::new(&fs::read_to_string(&page).unwrap()) {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            && !dest_url.contains("://")
        {
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "nothing is at {dest_url}");
            if !anchor.is_empty() {
                let anchors = anchors(&fs::read_to_string(target).unwrap());
                assert!(anchors.contains(anchor), "{dest_url} is none of {anchors:?}");
            }
        }
    }
}
