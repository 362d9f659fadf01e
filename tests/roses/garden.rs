//! Making a garden and walking in it.

use grid_core::{Grid, Size, Symmetry};
use insta::assert_snapshot;
use roses::Direction::{Down, Left, Right, Up};
use roses::{Cell, Direction, Garden, PathError, Trampled};
use rstest::rstest;

#[test]
fn an_illegal_garden_cannot_be_made() {
    let sizes = [Size::new(3, 5), Size::square(0), Size::square(4), Size::square(3)];
    let why = |size| Garden::new(Grid::from_fn(size, |_| true)).unwrap_err().to_string();
    assert_snapshot!(sizes.map(why).join("\n"));
}

#[test]
fn a_side_past_the_limit_is_refused_before_any_plot_is_asked_for() {
    assert_eq!(Garden::check_side(4001), Ok(()));
    let error = Garden::from_fn(4003, |_| unreachable!()).unwrap_err();
    assert_snapshot!(error, @"a side of 4003 is past the limit of 4001");
}

/// A single rose, just right of the plinth.
fn one_rose() -> Garden {
    Garden::from_fn(3, |plot| plot == Cell::new(1, 2)).unwrap()
}

#[rstest]
#[case::as_printed(&[Right, Right], [1, 0, 0, 0])]
#[case::a_quarter_turn(&[Up, Up], [0, 1, 0, 0])]
#[case::a_half_turn(&[Left, Left], [0, 0, 1, 0])]
#[case::three_quarters(&[Down, Down], [0, 0, 0, 1])]
#[case::each_step_on_a_rose_counts(&[Right, Left, Right, Right], [2, 0, 0, 0])]
fn the_facings_are_counted_clockwise(#[case] moves: &[Direction], #[case] counts: [u32; 4]) {
    assert_eq!(one_rose().replay(moves), Ok(Trampled(counts)));
}

#[test]
fn a_path_must_end_with_the_step_that_leaves() {
    assert_eq!(one_rose().replay(&[Up]), Err(PathError::Unfinished));
    let error = one_rose().replay(&[Up, Up, Down]).unwrap_err();
    assert_snapshot!(error, @"move 3 comes after the path has left the garden");
}

#[test]
fn turning_a_garden_moves_its_roses() {
    let turned = one_rose().transformed(Symmetry::ROTATIONS[1]);
    assert_eq!(turned, Garden::from_fn(3, |plot| plot == Cell::new(2, 1)).unwrap());
    assert!(!turned.has_rose(Cell::new(1, 4)));
}

#[rstest]
fn every_plot_keeps_its_own_rose(#[values(1, 3, 19, 21, 23, 31, 33, 63, 65)] side: usize) {
    let centre = Cell::new(side / 2, side / 2);
    let planted = |plot: Cell| plot != centre && (plot.row * 7 + plot.col.pow(2)) % 11 < 5;
    let garden = Garden::from_fn(side, planted).unwrap();
    assert!(garden.size().cells().all(|plot| garden.has_rose(plot) == planted(plot)));
}

#[rstest]
#[case::no_rows(&[])]
#[case::an_even_side(&[0, 0])]
#[case::past_the_judges_side(&[0; 23])]
#[case::a_rose_on_the_plinth(&[0, 0b010, 0])]
#[case::a_rose_outside(&[0, 0, 1 << 31])]
fn illegal_bit_rows_make_no_garden(#[case] rows: &[u32]) {
    assert_eq!(Garden::from_bit_rows(rows), None);
}

#[test]
fn a_garden_is_debugged_as_its_rows() {
    assert_eq!(format!("{:?}", one_rose()), r#"Garden { roses: ["...", "..R", "..."] }"#);
}
