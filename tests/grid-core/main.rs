//! The geometry that everything else stands on, at its edges.

mod search;

use std::collections::HashSet;

use grid_core::{Cell, CellSet, Direction, Grid, Size, Symmetry};

const WIDE: Size = Size::new(5, 3);

#[test]
fn cells_are_numbered_in_reading_order() {
    let cells: Vec<_> = WIDE.cells().collect();
    assert!(cells.len() == WIDE.area() && cells.is_sorted());
    for (index, &cell) in cells.iter().enumerate() {
        assert_eq!((WIDE.index(cell), WIDE.cell(index)), (index, cell));
    }
    assert!(!WIDE.contains(Cell::new(3, 0)) && !WIDE.contains(Cell::new(0, 5)));
}

#[test]
fn a_step_stops_at_each_side() {
    let steps = |row, col| Direction::ALL.map(|to| WIDE.step(Cell::new(row, col), to));
    let at = |row, col| Some(Cell::new(row, col));
    assert_eq!(steps(0, 0), [None, at(0, 1), at(1, 0), None]);
    assert_eq!(steps(2, 4), [at(1, 4), None, None, at(2, 3)]);
}

#[test]
fn the_eight_symmetries_differ_and_keep_the_rectangle_whole() {
    let image =
        |symmetry: Symmetry| -> Vec<_> { WIDE.cells().map(|c| symmetry.cell(WIDE, c)).collect() };
    assert_eq!(HashSet::from(Symmetry::ALL.map(image)).len(), 8);
    for symmetry in Symmetry::ALL {
        assert_eq!(
            HashSet::<Cell>::from_iter(image(symmetry)),
            symmetry.size(WIDE).cells().collect()
        );
    }
}

#[test]
fn a_set_holds_each_cell_apart_from_all_others() {
    assert!(CellSet::default().is_empty());
    for cell in 0..CellSet::CAPACITY {
        let mut set: CellSet = [cell, cell].into_iter().collect();
        assert_eq!((set.len(), set.last(), set.is_empty()), (1, Some(cell), false));
        assert!(set.iter().take(2).eq([cell]));
        assert!((0..CellSet::CAPACITY).all(|other| set.contains(other) == (other == cell)));
        set.set(cell, false);
        assert_eq!(set, CellSet::default());
    }
}

#[test]
#[should_panic(expected = "is outside")]
fn a_grid_does_not_wrap_into_the_next_row() {
    let _ = Grid::from_fn(WIDE, |cell| cell)[Cell::new(0, 5)];
}
