//! The scene of a torus and its cycles.

use alloc::{format, string::String, vec, vec::Vec};

use super::scene::{counted, Met, Path, Pen, Scene, Stroke, Symbol, Tile, CYCLE_COLOURS};
use super::window::Window;
use crate::{trace, Border, Grid, Optic, Position, Tally};

pub(super) fn scene(grid: &Grid<Optic>, tallies: &[Tally], side: usize) -> Scene {
    let window = Window::around(grid, side, Position::new(0, 0), []);
    // Cycles come in the order of their first cells, so those past the window's rows miss it.
    let mut in_view: Vec<(usize, Vec<Stroke>)> = crate::cycles(grid)
        .take_while(|cycle| cycle.start.position.row < window.rows.end)
        .map(|cycle| {
            let steps = trace(grid, cycle.start, Border::Wrap);
            let strokes = steps.filter_map(|step| window.stroke(step));
            (cycle.length, strokes.collect::<Vec<_>>())
        })
        .filter(|(_, strokes)| !strokes.is_empty())
        .collect();
    in_view.sort_by_key(|&(length, _)| length);

    let unnamed = in_view.len().saturating_sub(CYCLE_COLOURS.len());
    let (mut paths, mut names, mut others) = (Vec::new(), Vec::new(), None);
    for (index, (length, strokes)) in in_view.into_iter().enumerate() {
        let pen = index.checked_sub(unnamed).map_or(Pen::Unnamed, Pen::Cycle);
        let symbol = Symbol::Light(pen);
        match pen {
            Pen::Unnamed => {
                others = Some((symbol, format!("{unnamed} more, up to length {length}")))
            }
            _ => names.push((symbol, format!("length {length}"))),
        }
        paths.push(Path { pen, strokes });
    }
    names.extend(others);
    let optic = |optic| Tile::Optic(optic, Met::Never);
    let mut legend = vec![vec![
        (Symbol::Tile(optic(Optic::Clear)), "straight".into()),
        (Symbol::Tile(optic(Optic::TurnLeft)), "left turn".into()),
        (Symbol::Tile(optic(Optic::TurnRight)), "right turn".into()),
        (Symbol::Wrap, "wraps to the far side".into()),
    ]];
    legend.extend(names.chunks(5).map(<[_]>::to_vec));
    Scene {
        border: Border::Wrap,
        tiles: window.grid(|position| optic(grid[position])),
        paths,
        legend,
        summary: census(tallies),
        window,
    }
}

fn census(tallies: &[Tally]) -> String {
    let total = counted(tallies.iter().map(|tally| tally.count).sum(), "cycle");
    match tallies {
        [] => format!("{total}."),
        [only] => format!("{total} in all, of length {}.", only.length),
        [low, .., high] => format!("{total} in all, of lengths {} to {}.", low.length, high.length),
    }
}
