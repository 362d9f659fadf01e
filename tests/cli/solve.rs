//! `gridsolve solve`, `fleas` and `roses`: their options, and how they behave in a pipeline.

use insta::assert_snapshot;
use rstest::{Context, rstest};

use crate::support::{command, gridsolve, gridsolve_with_input, interleaved, run, run_line, words};

const BOARD: &str = "...X XXXX D..X ....\n";

#[rstest]
#[case::fleas_moves("fleas corpus/fleas/sample.in --show-moves", "")]
#[case::fleas_json("fleas corpus/fleas/sample.in --json", "")]
#[case::roses_moves("roses corpus/roses/traps-for-published-solutions.in --show-moves", "")]
#[case::roses_json("roses corpus/roses/traps-for-published-solutions.in --json", "")]
#[case::other_floor("fleas - --size 4x2", "1 DXXX XXX.")]
#[case::impossible("fleas --size 7x1", "1 DXXXXXX")]
#[case::fleas_reference("fleas --size 4x2 --reference --json", "1 DXXX XXX.")]
#[case::roses_reference("roses corpus/roses/sample.in --reference --show-moves", "")]
#[case::second_fleas_reference("fleas --size 7x3 --reference", "1 DXXXXXX ....... .......")]
#[case::floor_too_large_for_reference(
    "fleas --size 101x1 --reference",
    &format!("1 DXXXXXX{}", ".".repeat(94))
)]
#[case::remark("roses corpus/roses/warns-of-a-remark.in", "")]
#[case::game_as_boards("fleas", "c4x4:1F10,8")]
#[case::taller_board("fleas", "1 DXXX X... .... .... XX..")]
#[case::invisible_character("roses", "1 \u{200b}P")]
#[case::full_width_digit("roses", "\u{ff11} P")]
#[case::fleas_read_as_roses("roses", "1 .... ..XX XXXX D...")]
#[case::size_malformed("fleas --size 4", "")]
#[case::size_past_the_limit("fleas --size 17x16", "")]
#[case::negative_time("roses --time-limit -1", "")]
#[case::no_memory("roses --memory-limit 0", "")]
#[case::memory_with_a_unit("roses --memory-limit 256M", "")]
#[case::output_as_input("roses", "At most 2 rose(s) trampled.")]
#[case::no_threads("roses --threads 0", "")]
#[case::chosen_floor("solve --size 8x1", "DXXXXXX.")]
#[case::spaced_id("solve", "c4x4: 048F , 10\nc4x4 :08DA ,0\n")]
#[case::link_below_other_games(
    "solve",
    "c4x4:048F,10\nc4x4#v1/a\nhttps://example.org/#v1/cube/c4x4:08DA,0/R\n"
)]
#[case::link_to_a_board("solve page.html#v1/fleas/c4x4:08DA,0/RD", "")]
#[case::link_to_a_garden("solve", "(https://example.org/#v1/roses/3:4IA/UU).\n")]
#[case::link_to_a_garden_reviewed("explain v1/roses/3:4IA/LL", "")]
#[case::link_to_a_garden_as_a_game("cube v1/roses/3:4IA", "")]
#[case::link_with_an_illegal_move("solve v1/cube/c4x4:08DA,0/U", "")]
#[case::even_garden("roses", "4\nRRRR\nRRPR\nRRRR\nRRRR\n")]
#[case::bare_board("solve --show-moves", "DXXX\nXXX.\n")]
#[case::bare_gardens("solve", ".R.\n.P.\n...\n\nP\n")]
#[case::bare_board_with_a_typo("solve", "...X\nXX?X\nD..X\n....\n")]
#[case::taller_board_told("solve corpus/fleas/invalid/five-rows.in", "")]
#[case::id_split_by_the_shell("solve Game ID: c4x4:08DA, 0", "")]
#[case::two_files("solve corpus/fleas/sample.in corpus/roses/sample.in", "")]
#[case::either_puzzle("solve", "3 D.. .P. ...")]
#[case::no_puzzle("solve", "Hello")]
#[case::nothing("solve", "\n")]
#[case::proof("solve corpus/proofs/version-1.jsonl", "")]
#[case::two_formats("roses --json --show-moves", "")]
fn shows(#[context] context: Context, #[case] line: &str, #[case] input: &str) {
    assert_snapshot!(context.description.unwrap(), run_line(line, input));
}

#[rstest]
#[case("no\u{1b}[2Jsuch.in", " no\\u{1b}[2Jsuch.in: ")]
#[cfg_attr(unix, case("corpus", " corpus: "))]
fn an_unreadable_file_is_named(#[case] file: &str, #[case] name: &str) {
    let run = gridsolve(&["fleas", file]);
    assert!(run.status == 2 && run.stderr.contains(name), "{run}");
}

#[test]
fn a_limit_gives_bounds_and_the_next_case_is_still_tried() {
    let row = |text: &str| format!("{text:.<16}\n");
    let ends = row("X..............X");
    let board =
        [&*ends, &row("").repeat(6), &ends, &row(".......D"), &row("").repeat(6), &ends].concat();
    let run = gridsolve_with_input(
        &["fleas", "--size=16x16", "--time-limit=0"],
        format!("2 {board} {board}"),
    );
    let unproven = run.stdout.lines().filter(|line| line.starts_with("unproven: at least "));
    assert_eq!((run.status, unproven.count()), (3, 2), "{run}");
}

#[rstest]
#[case("fleas --size 8x8 --show-moves", "gen fleas --size 8x8 --count 3 --seed 1")]
#[case("roses --show-moves", "gen roses --size 101 --family wedges --seed 1")]
#[case("explain roses", "gen roses --size 101 --family wedges --seed 1")]
fn the_number_of_threads_changes_no_move(#[case] line: &str, #[case] generate: &str) {
    let input = run_line(generate, "").success();
    let on = |threads| run_line(&format!("{line} --threads {threads}"), &input).success();
    assert_eq!(on(1), on(3));
}

/// The board has a flea in each corner and in the middle of each long side.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_board_that_the_system_has_no_memory_for_is_unproven() {
    let row = |tiles: &str| format!("{tiles:.<32} ");
    let (side, empty) = (row(&format!("X{0}X{0}.X", ".".repeat(14))), row(""));
    let board = [side.clone(), empty.repeat(3), row("................D"), empty.repeat(2), side];
    let input = format!("1 {}", board.concat());
    let run = crate::support::in_address_space(60_000, "fleas --size 32x8", &input);
    assert!(run.status == 3 && run.stderr.contains("ulimit -v"), "{run}");
    assert!(
        run.stdout.starts_with("unproven: at least ") && run.stdout.contains("at most"),
        "{run}"
    );
}

#[test]
fn answers_come_before_the_error_that_follows_them() {
    let (text, _) = interleaved(command(&["fleas"]), &format!("2 {BOARD} ?"));
    assert!(text.starts_with("8\nerror: <stdin>:2:2: case 2: "), "{text}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (_, closed) = std::io::pipe().unwrap();
    let input = format!("99999 {}", BOARD.repeat(99_999));
    assert_eq!(run(command(&["fleas"]).stdout(closed), input).success(), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let run = run(command(&["roses"]).stdout(full), "1 P 0\n");
    assert_eq!(run.status, 2, "{run}");
    assert_snapshot!(run.stderr);
}

#[test]
fn messages_are_coloured_only_where_that_is_wanted() {
    let is_coloured = |variables: &[&str]| {
        let settings = variables.iter().map(|name| (name, "1"));
        run(command(&["roses"]).envs(settings), "?").stderr.contains('\u{1b}')
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&[]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn running_out_of_memory_is_explained_once_and_the_next_case_is_tried() {
    let gardens = gridsolve(&words("gen roses --family wedges --size 201 --count 2 --seed 1"));
    let input = gardens.success().replace("\n0\n", "\n1 P");
    assert_snapshot!(gridsolve_with_input(&words("roses --memory-limit 1"), input));
}
