//! The subcommands. Each has a module that holds its arguments, its examples and its work.

mod cube;
mod explain;
mod fleas;
mod generate;
mod judge;
mod manual;
mod roses;
mod solve;
mod stress;
mod validate;
mod verify;

use crate::status::{CommandError, Status};

// Only the chosen command's arguments are built, which saves a tenth of a short run.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Solve whatever puzzles a file holds, or a game of Cube
    ///
    /// It takes a judge's input of either puzzle, with boards of any size; a bare grid; or an ID,
    /// seed, link or save of Cube. It prints what `fleas`, `roses` or `cube` would.
    Solve(solve::Args),

    /// Solve Curious Fleas (UVa 11329): the fewest rolls that put a flea on every face
    ///
    /// The input is the number of cases, then each board as rows of `.`, `X` (flea) and `D` (die).
    /// Each case gets a line: the number of rolls, or `impossible`. If a limit ends the search
    /// first, the line starts with `unproven:` and the exit status is 3.
    Fleas(fleas::Args),

    /// Solve Be Wary of Roses (UVa 10798): the way out that is safest for every facing
    ///
    /// The input is gardens, then 0. A garden is its odd size, up to 4001, then its rows of `.`,
    /// `R` (rose) and `P` (the centre). Each case gets the line `At most K rose(s) trampled.` If a
    /// limit ends the search first, the line starts with `unproven:` and the exit status is 3.
    Roses(roses::Args),

    /// Check the proofs that `roses --proof` wrote, with a checker that trusts nothing in them
    ///
    /// Each case whose proof holds gets the judge's line. The first that is missing or does not
    /// hold is named with its step, and the exit status is 1. If a case has no proof because its
    /// search was cut short, or if a limit ends its check, the exit status is 3.
    Verify(verify::Args),

    /// Solve a game of Cube, from Simon Tatham's Portable Puzzle Collection
    ///
    /// Each game gets a line: the fewest moves that win from where it stands, a tab, and those
    /// moves. It takes all four solids. On the web, copy the game's "by game ID" or "by random seed"
    /// link; on Android, use the file from Share; on the desktop, copy the ID from Game > Specific.
    Cube(cube::Args),

    /// Draw an optimal solution, review your own moves, or get a hint
    ///
    /// Fleas and cube are drawn move by move, with the die unfolded. Roses are drawn as the same
    /// path under all four facings. The moves in a save are reviewed. With --moves, the exit
    /// status is 1 if they are illegal or do not finish.
    Explain(explain::Args),

    /// Write a judge input of random, hard or boundary cases
    ///
    /// The same seed and options give the same bytes on every platform.
    Gen(generate::Args),

    /// Check that an input has exactly the statement's format and limits
    ///
    /// Every departure is reported with its line and column, including those that the solvers
    /// forgive: line ends, blank lines, spaces, lower case and a missing 0. The exit status is 0
    /// for a valid input and 1 for an invalid one.
    Validate(validate::Args),

    /// Find the smallest input that breaks your own solution
    ///
    /// Runs it on legal judge inputs: the whole built-in suite, then generated cases. A failure is
    /// shrunk, shown and saved, and the exit status is 1.
    Stress(stress::Args),

    /// Run your own solution on the built-in suite, or on given tests
    ///
    /// Each input gets a line with its verdict, CPU time and peak memory. The right answers are
    /// worked out, and a NAME.out or NAME.ans must agree with them. The first wrong case is shown,
    /// and the exit status is then 1.
    Judge(judge::Args),

    /// Write the man pages into DIR/man and the shell completions into DIR/completions
    #[command(hide = true)]
    Manual(manual::Args),
}

/// A judge's problem, as an argument.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Puzzle {
    Fleas,
    Roses,
}

impl Command {
    /// `matches` are those from which this command was parsed.
    pub(crate) fn run(self, matches: &clap::ArgMatches) -> Result<Status, CommandError> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Fleas(args) => fleas::run(args),
            Self::Roses(args) => roses::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Cube(args) => cube::run(args, matches),
            Self::Explain(args) => explain::run(args, matches),
            Self::Gen(args) => generate::run(args),
            Self::Validate(args) => validate::run(args),
            Self::Stress(args) => stress::run(args),
            Self::Judge(args) => judge::run(args),
            Self::Manual(args) => manual::run(args),
        }
    }
}
