//! `gridsolve solve`.

use std::path::PathBuf;

use explain::Kind;

use crate::files::source::{Source, only_argument};
use crate::solve::answer::AnswerArgs;
use crate::solve::games::AnswerGames;
use crate::status::{CommandError, Status};

const EXAMPLES: &str = "\
Examples:
  gridsolve solve cases.in
  gridsolve solve c4x4:08DA,0
  printf 'DXXX\\nXXX.\\n' | gridsolve solve --show-moves";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A file, or an ID, seed or link of Cube; without it, or with -, standard input
    #[arg(value_name = "FILE|ID")]
    input: Vec<PathBuf>,

    #[command(flatten)]
    answers: AnswerArgs,
}

pub(crate) fn run(Args { input, answers }: Args) -> Result<Status, CommandError> {
    match Source::open(only_argument(&input)?.as_deref(), None)? {
        Source::File(input, Kind::Boards(boards)) => answers.run(boards, &input),
        Source::File(input, Kind::Gardens(gardens)) => answers.run(gardens, &input),
        games => AnswerGames { form: answers.form(), is_hint: false, after: &[] }
            .run([Ok(games)].into_iter(), &answers.limits),
    }
}
