//! The command or the flag that applies a remedy.

use explain::advice::{Advice, Remedy};
use grid_core::Size;

/// The kind of command that reads an input, which decides what its user can do about a fault.
#[derive(Clone, Copy)]
pub(crate) enum Reader {
    /// One that was given the puzzle's name.
    Named,
    /// One that tells the puzzle and its size for itself.
    Solve,
    Judge,
}

impl Reader {
    pub(super) fn in_its_terms(self, Advice { text, remedy }: Advice) -> String {
        let how = remedy.and_then(|remedy| self.how_to(remedy));
        how.into_iter().fold(text, |text, how| format!("{text}; {how}"))
    }

    pub(super) fn how_to(self, remedy: Remedy) -> Option<String> {
        let size = |size: Option<Size>| match size {
            Some(Size { width, height }) => format!("{width}x{height}"),
            None => "WxH".to_owned(),
        };
        Some(match (remedy, self) {
            (Remedy::ReadAsFleas, Self::Judge) => "if so, use `gridsolve judge fleas`".into(),
            (Remedy::ReadAsRoses, Self::Judge) => "if so, use `gridsolve judge roses`".into(),
            (Remedy::ReadAsFleas, _) => "if so, use `gridsolve fleas`".into(),
            (Remedy::ReadAsRoses, _) => "if so, use `gridsolve roses`".into(),
            (Remedy::ReadAsFound, Self::Named) => "`gridsolve solve` reads it as it is".into(),
            (Remedy::ReadAsFound, _) | (Remedy::Validate, Self::Solve) => return None,
            (Remedy::NameThePuzzle, _) => {
                "name the puzzle, as in `gridsolve fleas`, to see where it goes wrong".into()
            }
            (Remedy::Floor(it), Self::Named | Self::Solve) => format!("if so, pass --size {}", size(it)),
            (Remedy::ChooseFloor(floor), _) => format!("if it is {floor}, pass --size {floor}"),
            (Remedy::FillCells, _) => {
                "write `.` in each empty cell of the grid; for fleas, --size states the floor instead".into()
            }
            (Remedy::Floor(_), Self::Judge) => "a judge's boards are 4x4".into(),
            (Remedy::Validate, _) => "`gridsolve validate` finds which".into(),
            (Remedy::Verify, _) => "a proof goes second in `gridsolve verify INPUT PROOF`".into(),
            (Remedy::Memory(mebibytes), _) => {
                format!("--memory-limit {mebibytes} lets it go on; it may need more later")
            }
            (Remedy::FreeMemory, _) => {
                "that is within --memory-limit; free some memory, or raise `ulimit -v`".into()
            }
            (Remedy::Time, _) => "with --time-limit SECONDS it goes on for that long".into(),
        })
    }
}
