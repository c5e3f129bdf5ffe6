//! Pictures: true to the light, small, lazy, and safe whatever the characters.

use std::cell::Cell;

use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::Optic::{Backslash, Clear, Slash, TurnLeft, TurnRight};
use grid_core::Terrain::{Open, Socket, Wall};
use grid_core::{cycle_lengths, flood, follow, mirrors_needed, Picture};
use grid_core::{Beam, Direction, Grid, Optic, Position, Terrain, Ways};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{grids, optics_met, seeded};

const OPTICS: &[Optic] = &[Clear, Slash, Backslash, TurnLeft, TurnRight];
const TERRAINS: &[Terrain] = &[Socket, Socket, Socket, Open, Open, Wall];

fn pick_cell<T>(grid: &Grid<T>, index: Index) -> Position {
    *index.get(&grid.positions().collect::<Vec<_>>())
}

fn pick_beam<T>(grid: &Grid<T>, (cell, heading): (Index, Index)) -> Beam {
    Beam::new(pick_cell(grid, cell), *heading.get(&Direction::ALL))
}

/// Renders both forms, checks their size, and returns the text.
fn render(picture: &Picture) -> String {
    let svg = picture.to_svg();
    roxmltree::Document::parse(&svg).expect("well-formed SVG");
    let text = picture.to_string();
    assert!(text.lines().all(|line| line.chars().count() < 110), "{text}");
    assert!(text.lines().count() < 70 && svg.len() < 1_000_000);
    text
}

/// The contents of each `text` element.
fn svg_texts(picture: &Picture) -> Vec<String> {
    let svg = picture.to_svg();
    let document = roxmltree::Document::parse(&svg).expect("well-formed SVG");
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).map(String::from).collect()
}

#[test]
fn marks_where_light_starts_splits_jumps_and_stops() {
    let grid = Grid::new(6, ["..|..#", "*.....", "..A.A."].concat().chars().collect()).unwrap();
    let ways = |cell, beam: Beam| match cell {
        '|' => Ways::of([Right, Down]),
        '#' => Ways::NONE,
        'A' => Ways::one(Right).leaving_from(Position::new(2, 4)),
        _ => Ways::one(beam.heading),
    };
    let lamp = Position::new(1, 0);
    let laser = flood(&grid, [Beam::new(Position::new(0, 1), Right)], ways);
    let glow = flood(&grid, [Up, Right, Left].map(|heading| Beam::new(lamp, heading)), ways);
    let picture = Picture::new(&grid, |cell| cell)
        .light("laser", || laser.visits())
        .light("glow", || glow.visits())
        .sources("lamp", || [lamp])
        .marks("sensor", || [Position::new(1, 4), Position::new(2, 0)])
        .caption("Two lights.\nTwo lines.");
    insta::assert_snapshot!(render(&picture));
}

#[test]
fn nothing_is_worked_out_until_it_is_rendered() {
    let calls = Cell::new(0);
    let count = || calls.set(calls.get() + 1);
    let grid = Grid::filled(1, 1, '.');
    let glyph = |cell| {
        count();
        cell
    };
    let visits = || {
        count();
        None
    };
    let picture = Picture::new(&grid, glyph).light("nothing", visits);
    assert_eq!(calls.get(), 0);
    render(&picture);
    assert!(calls.get() > 0);
}

#[test]
fn any_character_stays_text() {
    let grid = Grid::new(9, "<&\"'\u{1b}\0\u{202e}\u{301}\u{ffff}".chars().collect()).unwrap();
    let name = "</text><script>\u{1b}[2J\u{202e}";
    let picture = Picture::new(&grid, |cell| cell).marks(name, || None).caption(name);
    let shown_name = "</text><script>�[2J�";

    let text = render(&picture);
    assert!(text.contains("│ <   &   \"   '   �   �   �   �   � │"), "{text}");
    assert_eq!(text.matches(shown_name).count(), 2);
    let texts = svg_texts(&picture).join(" ");
    assert!(texts.ends_with(&format!("< & \" ' � � � � � {shown_name} {shown_name}")), "{texts}");
}

#[test]
fn wide_characters_keep_the_columns_straight() {
    let grid = Grid::new(2, vec!['벽', '문']).unwrap();
    let text = render(&Picture::new(&grid, |cell| cell).marks("door", || [Position::new(0, 1)]));
    assert!(text.contains("  ┌───────┐\n0 │벽  (문│\n"), "{text}");
}

#[test]
fn a_thin_grid_is_cropped_around_the_start() {
    let row = Grid::filled(1, 1_000_000, Clear);
    let column = Grid::filled(1_000_000, 1, Clear);
    let starts =
        [Beam::new(Position::new(0, 999_999), Left), Beam::new(Position::new(999_999, 0), Up)];
    for (grid, start) in [row, column].iter().zip(starts) {
        let trail = follow(grid, start, Optic::ways);
        let text = render(&Picture::new(grid, |_| '.').light("beam", || trail.visits()));
        assert!(text.contains("999976–999999") && text.contains(['◄', '▲']), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn light_shows_in_just_the_cells_it_enters(grid in grids(OPTICS, 10), pick: (Index, Index)) {
        let lit = flood(&grid, [pick_beam(&grid, pick)], Optic::ways);
        let text = render(&Picture::new(&grid, |_| '.').light("beam", || lit.visits()));
        let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
        for cell in grid.positions() {
            let middle = lines[2 + 2 * cell.row][4 + 4 * cell.column];
            prop_assert_eq!(middle != '·', lit.contains(cell));
        }
    }

    #[test]
    fn a_beam_is_drawn_from_anywhere(grid in grids(OPTICS, 60), pick: (Index, Index)) {
        let entry = pick_beam(&grid, pick);
        let met = optics_met(&grid, entry);
        let text = render(&Picture::beam(&grid, entry));
        let summary = format!("The beam meets {met} of");
        prop_assert!(text.contains(&summary));
        prop_assert_eq!(text.contains("Cropped"), grid.height().max(grid.width()) > 24);
    }

    #[test]
    fn a_route_is_drawn_with_its_start_in_view(grid in grids(TERRAINS, 60), ends: [Index; 2]) {
        let ends = ends.map(|end| pick_cell(&grid, end));
        let route = mirrors_needed(&grid, ends[0], ends[1]);
        let text = render(&Picture::route(&grid, ends, "<a & b>"));
        let start_row = format!("{} ", ends[0].row);
        let shows_start = |line: &str| line.trim_start().starts_with(&start_row) && line.contains("[#]");
        prop_assert!(text.lines().any(shows_start), "{text}");
        prop_assert_eq!(text.contains("No mirrors lead light"), route.is_none());
    }

    #[test]
    fn every_lane_in_view_is_drawn(grid in grids(OPTICS, 16)) {
        let text = render(&Picture::cycles(&grid, &cycle_lengths(&grid)));
        let (rows, columns) = (grid.height().min(12), grid.width().min(12));
        for arrows in [['↓', '⇣'], ['↑', '⇡']] {
            prop_assert_eq!(text.matches(arrows).count(), (rows + 1) * columns);
        }
        prop_assert_eq!(text.matches(['←', '⇠']).count(), rows * (columns + 1));
    }
}
