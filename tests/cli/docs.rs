//! The manual cannot go stale: its `console` examples are run, and its links are followed.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use rstest::rstest;

use crate::support::root;

/// The text of each `console` block.
fn console_blocks(page: &str) -> Vec<String> {
    let events: Vec<_> = Parser::new(page).collect();
    let block = |pair: &[Event<'_>]| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), Event::Text(text)] => {
            (&**kind == "console").then(|| text.to_string())
        }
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

#[rstest]
fn examples_print_what_the_page_shows(
    #[files("../../README.md")]
    #[files("../../docs/*.md")]
    page: PathBuf,
) {
    // An example may write a file, so it runs beside a link to the corpus and not in the checkout.
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root().join("corpus"), folder.path().join("corpus")).unwrap();

    let text = fs::read_to_string(page).unwrap();
    let blocks = console_blocks(&text);
    assert_eq!(blocks.len(), text.matches("```console").count());
    for block in blocks {
        let actual = replay(&block, folder.path());
        assert!(actual == block, "the page shows\n\n{block}\nbut that gives\n\n{actual}");
    }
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
            let file = dest_url.split('#').next().unwrap();
            assert!(page.parent().unwrap().join(file).exists(), "nothing is at {dest_url}");
        }
    }
}
