//! `gridsolve solve`.

use std::path::PathBuf;

use explain::Kind;

use crate::files::source::{Source, only_argument};
use crate::solve::answer::AnswerArgs;
use crate::solve::games::AnswerGames;
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;

const EXAMPLES: &str = "\
Examples:
  gridsolve solve cases.in
  gridsolve solve c4x4:08DA,0
  printf 'DXXX\\nXXX.\\n' | gridsolve solve --show-moves";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file, an ID, seed or link of Cube, or a link of the web page; without it, or with -, standard input
    #[arg(value_name = "FILE|ID")]
    input: Vec<PathBuf>,

    /// Fleas only: the columns and rows of the floor [default: worked out from the boards]
    #[arg(long, value_name = "WxH", value_parser = io_format::fleas::parse_size)]
    size: Option<fleas::Floor>,

    #[command(flatten)]
    answers: AnswerArgs,
}

pub(crate) fn run(Args { input, size, answers }: Args) -> Result<Status, CommandError> {
    let source = Source::open(&only_argument(&input)?, None, size)?;
    if !source.moves_in_a_garden().is_empty() {
        Message::new("this is the garden's answer; `gridsolve explain` reviews the link's moves")
            .print_note();
    }
    match source {
        Source::File(input, Kind::Boards(boards)) => answers.run(boards, &input, false),
        Source::File(input, Kind::Gardens(gardens)) => answers.run(gardens, &input, false),
        games => AnswerGames { form: answers.form(), is_hint: false, after: &[] }
            .run([Ok(games)].into_iter(), &answers.limits),
    }
}
