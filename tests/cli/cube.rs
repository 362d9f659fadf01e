//! `gridsolve cube`. The files that it reads are in `corpus/cube`.

use std::fs::{self, File};

use insta::assert_snapshot;
use rstest::{Context, rstest};

use crate::support::{command, gridsolve, root, run_line};

#[rstest]
#[case::several("cube c4x4:1F10,8 corpus/cube/fresh.in - sgtpuzzles:cube:c4:0000,0", "c2x4:EE,3")]
#[case::json("cube --json", "c4x4:1F10,8\nc4x4:1F00,8\n")]
#[case::after("cube c4x4:1F10,8 corpus/cube/two-moves-undone.in --after u,r", "")]
#[case::after_off_the_board("cube c4x4:1F10,8 --after UL", "")]
#[case::after_not_a_move("cube c4x4:1F10,8 --after UX", "")]
#[case::after_in_words("cube --after up → r c4x4:1F10,8", "")]
#[case::after_with_a_mistyped_word("cube c4x4:1F10,8 --after U R rihgt", "")]
#[case::hint(
    "cube c4x4:08DA,0 corpus/cube/two-moves-undone.in corpus/cube/moves-after-the-win.in c4x4:1F00,8 --hint",
    ""
)]
#[case::hint_in_json("cube c4x4:08DA,0 --after DRRRDD --hint --json", "")]
#[case::hint_unproven("cube c8x8:8001000810200080,27 --after R --time-limit 0 --hint", "")]
#[case::unproven("cube c8x8:8001000810200080,27 --time-limit 0", "")]
#[case::seed("cube c4x4:1F10,8 c4x4#12345", "")]
#[case::capital_letter("cube T1x2#fleas O1x2:FF00,12 C4x4:1F10,8", "")]
#[case::no_size("cube 205E,4", "")]
#[case::full_stop("cube c4x4:08DA,0.", "")]
#[case::type_alone("cube c4x4", "")]
#[case::triangles("cube t1x2#fleas o1x2:FF00,12 --json", "")]
#[case::after_towards_the_tip("cube t1x2:9108,8 --after UU", "")]
#[case::save_on_triangles("cube t3x0:950,1 --after RD --save -", "")]
#[case::past_the_limit("cube c17x16:0,0", "")]
#[case::save_of_several("cube corpus/cube/ids.in --save unwritten.sav", "")]
#[case::save_of_no_solution("cube c4x4:1F00,8 --save unwritten.sav", "")]
#[case::save_that_the_game_refuses("cube c7x1:7E,0 --save unwritten.sav", "")]
#[case::save_to_standard_output("cube c2x4:EE,3 --save -", "")]
#[case::save_into_no_folder("cube c4x4:1F10,8 --save no/such/folder.sav", "")]
fn shows(#[context] context: Context, #[case] line: &str, #[case] input: &str) {
    assert_snapshot!(context.description.unwrap(), run_line(line, input));
    assert!(!root().join("unwritten.sav").exists());
}

#[test]
fn unproven_moves_are_said_to_win_and_do() {
    let run = run_line("cube i3x3#fleas i3x3#fleas --time-limit 0", "");
    assert_eq!((run.status, run.stderr.matches("note:").count()), (3, 1), "{run}");
    let (bounds, moves) = run.stdout.lines().next().unwrap().split_once('\t').unwrap();
    assert!(bounds.starts_with("unproven: at least "), "{run}");
    assert_eq!(gridsolve(&["cube", "i3x3#fleas", "--after", moves]).success(), "0\t\n");
}

#[test]
fn a_save_keeps_the_history_and_redoes_the_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solved.sav");
    fs::write(&path, "an older save").unwrap();
    let (input, name) = ("corpus/cube/restarted-on-a-wide-board.in", path.to_str().unwrap());

    let answer = gridsolve(&["cube", input, "--after", "R", "--save", name, "--force"]).success();
    assert_eq!(gridsolve(&["cube", name]).success(), answer);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_snapshot!(answer + &fs::read_to_string(&path).unwrap());
}

#[test]
fn a_save_never_replaces_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let (path, alias) = (folder.path().join("game.sav"), folder.path().join("./game.sav"));
    fs::write(&path, "c4x4:1F10,8").unwrap();
    let (name, alias) = (path.to_str().unwrap(), alias.to_str().unwrap());

    assert_snapshot!(gridsolve(&["cube", name, "--save", alias]).without(folder.path()));
    let redirected = command(&["cube", "--save", name]).stdin(File::open(&path).unwrap()).output();
    assert_eq!(redirected.unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), "c4x4:1F10,8");
}

#[test]
fn an_id_cannot_send_codes_to_the_terminal() {
    let run = gridsolve(&["cube", "c4x4:\u{1b}[2J,0"]);
    assert!(run.stderr.starts_with("error: c4x4:\\u{1b}[2J,0: "), "{:?}", run.stderr);
}

#[rstest]
fn a_missing_file_is_not_taken_for_an_id(
    #[values("saves/10:30.sav", "10:30.sav", "1st")] name: &str,
) {
    assert!(gridsolve(&["cube", name]).stderr.starts_with(&format!("error: cannot open {name}: ")));
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    symlink(&target, &link).unwrap();
    let save = |id| gridsolve(&["cube", id, "--save", link.to_str().unwrap(), "--force"]).success();

    save("c4x4:1F10,8");
    fs::set_permissions(&target, PermissionsExt::from_mode(0o600)).unwrap();
    save("c4x4:5429,0");
    assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("5429,0"));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

/// Spare paint makes the proof hard, and an octahedron spends its effort soonest.
#[test]
fn a_search_that_ends_by_itself_says_so() {
    insta::assert_snapshot!(run_line("cube o4x4:105020010021080010100800,82", ""));
}
