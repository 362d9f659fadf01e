//! The list of targets. Each attacks one claim.

mod agreement;
mod checker;
mod fleas;
mod front_door;
mod games;
mod judge_inputs;
mod links;
mod outputs;
mod proof_files;
mod roses;
mod solids;

use crate::inputs::formats::{ANYTHING, BOARDS, GAMES, GARDENS, LINKS, MOVES, OUTPUTS, PROOFS};
use crate::inputs::gardens::Gardens;
use crate::inputs::texts::OnTexts;
use crate::inputs::{Inputs, OnPuzzles};

pub struct Target {
    /// No name is part of another, so the path of a finding tells its target.
    pub name: &'static str,
    pub claim: &'static str,
    /// The files and folders under `crates/` that it is meant to reach.
    pub sources: &'static [&'static str],
    pub inputs: &'static dyn Inputs,
}

pub static TARGETS: &[Target] = &[
    Target {
        name: "roses_judge_sized",
        claim: "Each stage matches its plain twin, and the checker accepts the answer",
        sources: &["roses/src/judge_sized.rs", "roses/src/judge_sized"],
        inputs: &OnPuzzles(Gardens(1..=21), roses::judge_sized_answer_is_proven),
    },
    Target {
        name: "roses_reference",
        claim: "The solver gives the reference's answer, in a small multiple of its work",
        sources: &["roses/src"],
        inputs: &OnPuzzles(Gardens(1..=31), roses::solver_matches_reference),
    },
    Target {
        name: "roses_stages",
        claim: "Each stage of the general search is right by itself",
        sources: &["roses/src/search"],
        inputs: &OnPuzzles(Gardens(3..=41), roses::each_stage_is_right),
    },
    Target {
        name: "roses_large",
        claim: "The checker accepts the answer, and a search cut short agrees with it",
        sources: &["roses/src/search.rs", "roses/src/search"],
        inputs: &OnPuzzles(Gardens(23..=601), roses::large_answer_is_proven),
    },
    Target {
        name: "fleas_judge_sized",
        claim: "Each entry of the 4x4 table is one more than the best after a move",
        sources: &["fleas/src/table.rs", "fleas/src/table", "fleas/src/position.rs"],
        inputs: &OnPuzzles(fleas::JUDGE_SIZED, fleas::table_is_exact),
    },
    Target {
        name: "fleas_reference",
        claim: "The solver gives the reference's answer",
        sources: &["fleas/src"],
        inputs: &OnPuzzles(fleas::SMALL, fleas::solver_matches_reference),
    },
    Target {
        name: "fleas_stages",
        claim: "Packed moves, depths and bounds match their plain twins",
        sources: &["fleas/src/search"],
        inputs: &OnPuzzles(fleas::ANY, fleas::stages_match_plain),
    },
    Target {
        name: "fleas_searches",
        claim: "Searches of a position, its images and its successors all agree",
        sources: &["fleas/src/search.rs", "fleas/src/search"],
        inputs: &OnPuzzles(fleas::ANY, fleas::searches_agree),
    },
    Target {
        name: "solids_reference",
        claim: "The solver gives the reference's answer",
        sources: &["solids/src"],
        inputs: &OnPuzzles(solids::SMALL, solids::solver_matches_reference),
    },
    Target {
        name: "solids_stages",
        claim: "Moves, packed moves and walks match their plain twins",
        sources: &["solids/src"],
        inputs: &OnPuzzles(solids::ANY, solids::stages_match_plain),
    },
    Target {
        name: "solids_searches",
        claim: "Every search wins in any memory, and they all agree",
        sources: &["solids/src/search.rs", "solids/src/search"],
        inputs: &OnPuzzles(solids::ANY, solids::searches_agree),
    },
    Target {
        name: "checker_forgeries",
        claim: "The checker accepts a complete proof of the optimum, and no false claim",
        sources: &[
            "oracle/src/proof.rs",
            "oracle/src/reference/checker.rs",
            "oracle/src/reference/checker",
        ],
        inputs: &OnPuzzles(Gardens(1..=21), checker::accepts_only_the_truth),
    },
    Target {
        name: "read_boards",
        claim: "A fleas input is read as a plain reader would, however it arrives",
        sources: &["io-format/src"],
        inputs: &OnTexts(&BOARDS, judge_inputs::boards_are_read_as_written),
    },
    Target {
        name: "read_gardens",
        claim: "A roses input is read as a plain reader would, however it arrives",
        sources: &["io-format/src"],
        inputs: &OnTexts(&GARDENS, judge_inputs::gardens_are_read_as_written),
    },
    Target {
        name: "read_games",
        claim: "An ID, seed, link or save gives the game that it spells",
        sources: &["io-format/src/game"],
        inputs: &OnTexts(&GAMES, games::games_are_read_as_written),
    },
    Target {
        name: "read_proofs",
        claim: "A proof file gives the records that its JSON spells",
        sources: &["io-format/src/proof"],
        inputs: &OnTexts(&PROOFS, proof_files::records_are_read_as_written),
    },
    Target {
        name: "read_moves",
        claim: "Typed letters, words and arrows give the moves that they spell",
        sources: &["io-format/src/moves.rs"],
        inputs: &OnTexts(&MOVES, front_door::moves_are_read_as_typed),
    },
    Target {
        name: "read_anything",
        claim: "Any text is read as the kind that it is told to be, and a hint on it leads on",
        sources: &["io-format/src/kind.rs", "explain/src"],
        inputs: &OnTexts(&ANYTHING, front_door::any_text_is_read_and_coached),
    },
    Target {
        name: "read_outputs",
        claim: "A program's output is accepted exactly if it is the judge's",
        sources: &["tester/src/check.rs", "tester/src/output.rs"],
        inputs: &OnTexts(&OUTPUTS, outputs::only_the_judges_output_is_accepted),
    },
    Target {
        name: "read_links",
        claim: "A link of the web page is refused, or is drawn and written back as the same game",
        sources: &["web/src/link.rs", "web/src/scene.rs"],
        inputs: &OnTexts(&LINKS, links::links_are_drawn_and_written_back),
    },
];
