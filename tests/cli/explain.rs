//! `gridsolve explain`, and with it the pictures of the `draw` crate.

use std::fs;

use insta::assert_snapshot;
use rstest::{Context, rstest};

use crate::support::{
    command, gridsolve_with_input, root, run, run_line, status_with_closed_output, words,
};

const BOARD: &str = "1 ...X XXXX D..X ....";
const GARDEN: &str = "5 .RRR. R.R.R R.P.R R.R.R .RRR.";

#[rstest]
#[case::fleas("explain fleas", BOARD)]
#[case::fleas_optimal_attempt_and_more("explain fleas --moves URRRUDDULL", BOARD)]
#[case::fleas_slow_attempt("explain fleas --moves DUURRRUDDU", BOARD)]
#[case::fleas_unfinished("explain fleas --moves URR", BOARD)]
#[case::fleas_illegal("explain fleas --moves URULL", BOARD)]
#[case::fleas_impossible("explain fleas --size 7x1", "1 DXXXXXX")]
#[case::cube_mid_game("explain cube corpus/cube/two-moves-undone.in", "")]
#[case::cube_too_few_blue("explain cube --case 2 --svg unwritten.svg", "c4x4:1F10,8 c4x4:1F00,8")]
#[case::no_picture_for_standard_output("explain cube c4x4:1F00,8 --svg -", "")]
#[case::tetrahedron_illegal("explain cube t3x0#6 --moves RDLRLU", "")]
#[case::tetrahedron_impossible("explain cube t1x2:C000,8", "")]
#[case::octahedron_impossible("explain cube o1x2:FF00,12", "")]
#[case::icosahedron_impossible("explain cube i0x5:FFFFE00,24", "")]
#[case::long_attempt("explain cube o2x2#fleas --moves DRRURULUDLLULLDRLRLRLRLRRUR", "")]
#[case::roses("explain roses corpus/roses/two-paths-to-one-plot.in", "")]
#[case::roses_in_two_rows("explain roses corpus/roses/eight-from-a-write-up.in --case 2", "")]
#[case::roses_looping_attempt("explain roses --moves ULDRUUU", GARDEN)]
#[case::roses_unfinished("explain roses --moves LU", GARDEN)]
#[case::roses_illegal("explain roses --moves UUUD", GARDEN)]
#[case::way_on("explain c4x4:08DA,0 --moves D R R R D D", "")]
#[case::hint_in_a_garden("explain --hint --moves UD", GARDEN)]
#[case::hint_after_an_illegal_move("explain --hint --moves L", BOARD)]
#[case::five_rows("explain fleas corpus/fleas/invalid/five-rows.in", "")]
#[case::fault_in_a_later_case(
    "explain corpus/roses/invalid/gardens-after-the-closing-zero.in --hint",
    ""
)]
#[case::no_such_case("explain roses --case 2", GARDEN)]
#[case::not_a_move("explain roses --moves NESW", GARDEN)]
#[case::size_for_roses("explain roses --size 5x5", GARDEN)]
#[case::svg_over_the_input("explain roses corpus/roses/sample.in --svg corpus/roses/sample.in", "")]
fn shows(#[context] context: Context, #[case] line: &str, #[case] input: &str) {
    assert_snapshot!(context.description.unwrap(), run_line(line, input));
}

fn generated(line: &str) -> String {
    run_line(line, "").success()
}

#[test]
fn a_large_unproven_garden_gets_a_summary() {
    let garden = generated("gen roses --family wedges --size 101 --seed 1");
    assert_snapshot!(run_line("explain roses --time-limit 0", &garden));
}

#[rstest]
fn the_picture_fits_the_terminal(#[values(20, 40, 61, 200)] columns: usize) {
    for (puzzle, input) in [("fleas", BOARD), ("roses", GARDEN), ("cube", "o2x2#fleas")] {
        let mut explain = command(&["explain", puzzle]);
        let text = run(explain.env("COLUMNS", columns.to_string()), input).success();
        let widest = text.lines().map(|line| line.chars().count()).max().unwrap();
        assert!(widest <= columns, "{text}");
    }
}

#[test]
fn colour_adds_nothing_that_the_text_lacks() {
    let coloured = run(command(&["explain", "roses"]).env("CLICOLOR_FORCE", "1"), GARDEN).success();
    let plain = gridsolve_with_input(&["explain", "roses"], GARDEN).success();
    assert_ne!(coloured, plain);
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

fn svg(puzzle: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    gridsolve_with_input(&["explain", puzzle, "--svg", path.to_str().unwrap()], input).success();
    fs::read_to_string(path).unwrap()
}

#[rstest]
#[case("fleas", "sample", "fleas")]
#[case("roses", "pictured-in-the-readme", "roses")]
#[case("roses", "two-paths-to-one-plot", "small-garden")]
#[case("cube", "pictured-in-the-manual", "octahedron")]
fn the_pictures_in_the_docs_are_current(
    #[case] puzzle: &str,
    #[case] name: &str,
    #[case] image: &str,
) {
    let read = |path: String| fs::read_to_string(root().join(path)).unwrap();
    let drawn = svg(puzzle, &read(format!("corpus/{puzzle}/{name}.in")));
    assert!(drawn == read(format!("docs/images/{image}.svg")), "run `just pictures` and look");
}

#[test]
#[ignore = "slow"]
fn the_picture_of_a_very_large_garden_stays_small() {
    let picture = svg("roses", &generated("gen roses --size 1001 --density 0.5 --seed 1"));
    assert!(picture.contains("fill-opacity") && picture.len() < 150_000, "{}", picture.len());
    assert!(pixels("width", &picture) > 2 * 1001, "each plot has a pixel");
}

/// The `width` or the `height` of a picture.
fn pixels(attribute: &str, svg: &str) -> usize {
    let (_, value) = svg.split_once(&format!(" {attribute}=\"")).unwrap();
    value.split('"').next().unwrap().parse().unwrap()
}

/// The heading of an SVG, and any of its other lines that say "wast".
fn words_of(svg: &str) -> String {
    let mut texts = svg.lines().filter(|line| !line.starts_with('<'));
    let heading = texts.next().into_iter();
    Vec::from_iter(heading.chain(texts.filter(|text| text.contains("wast")))).join("\n")
}

#[rstest]
fn the_picture_of_a_long_solution_stays_short(#[values("c16x16#7", "i6x6#7")] game: &str) {
    let picture = run_line("explain cube --time-limit 0 --svg -", game).stdout;
    assert!(pixels("height", &picture) < 1500, "{picture}");
}

#[test]
fn a_picture_says_how_the_moves_end() {
    let pictures = [
        ("explain --moves URRRL --svg -", BOARD),
        ("explain --moves URRRUDDULL --svg -", BOARD),
        ("explain --moves U --svg -", GARDEN),
    ];
    assert_snapshot!(
        pictures.map(|(line, input)| words_of(&run_line(line, input).stdout)).join("\n\n")
    );
}

#[test]
fn an_unproven_solution_is_said_to_win() {
    let run = run_line("explain cube o3x3#1 --time-limit 0", "");
    assert_eq!(run.status, 3, "{run}");
    assert_snapshot!(run.stdout.rsplit("\n\n").next().unwrap());
}

#[test]
fn a_picture_named_as_another_format_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("x.png");
    let run = gridsolve_with_input(&["explain", "fleas", "--svg", path.to_str().unwrap()], BOARD);
    assert_snapshot!(run.without(folder.path()));
    assert!(fs::read_to_string(path).unwrap().starts_with("<svg"));
}

#[rstest]
#[case("explain fleas corpus/fleas/sample.in --moves L", 1)]
#[case("explain roses corpus/roses/sample.in --moves U --svg -", 1)]
#[case("explain fleas corpus/fleas/sample.in --svg no/such/folder.svg", 2)]
#[case("cube c4x4:1F10,8 --save no/such/folder.sav", 2)]
fn a_closed_pipe_hides_no_failure(#[case] line: &str, #[case] status: i32) {
    assert_eq!(status_with_closed_output(&words(line)), status);
}
