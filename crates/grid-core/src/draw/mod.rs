//! Pictures: a result becomes a [`Scene`], which is rendered as text or as SVG.

mod beam;
mod canvas;
mod cycles;
mod route;
mod scene;
mod svg;
mod svg_light;
mod text;
mod window;

use alloc::{boxed::Box, string::String};
use core::{cell::OnceCell, fmt};

pub(crate) use self::canvas::Colour;
use self::scene::Scene;
pub(crate) use self::svg::{document, is_own_document, Panel};
use crate::{Beam, Grid, Optic, Position, Route, Tally, Terrain};

/// A drawing of a result, with a legend. It displays as plain text with box-drawing characters.
///
/// Making one takes O(1), so a solver can hand it to [`Output::draw`](crate::Output::draw)
/// whether it is wanted or not. Rendering takes O(cells), and crops a large grid with a note.
///
/// ```
/// use grid_core::{shine, Beam, Direction, Grid, Optic::*, Picture, Position, Tracked};
///
/// let mut room = Grid::new(2, [Clear, Backslash].map(Tracked::new).to_vec()).unwrap();
/// let entry = Beam::new(Position::new(0, 0), Direction::Right);
/// shine(&mut room, entry);
/// assert!(Picture::beam(&room, entry).to_string().contains("0 →━━━━(╲)│"));
/// ```
pub struct Picture<'a> {
    /// Lays out at most so many rows and columns.
    scene: Box<dyn Fn(usize) -> Scene + 'a>,
    sides: Sides,
    /// Whether it shows why there is no answer, and so is worth seeing before the error.
    pub(crate) explains_error: bool,
}

/// The most rows and columns that each medium shows. Text then fits in about 100 columns.
#[derive(Clone, Copy)]
struct Sides {
    text: usize,
    svg: usize,
}

impl<'a> Picture<'a> {
    /// The path of `entry`, and the optics that it meets.
    ///
    /// Rendering panics if `entry` is outside the grid.
    pub fn beam<T: Copy + Into<Optic>>(grid: &'a Grid<T>, entry: Beam) -> Self {
        let (survey, sides) = (OnceCell::new(), Sides { text: 24, svg: 40 });
        Self::new(sides, move |side| {
            (survey.get_or_init(|| {
                beam::Survey::new(&grid.map(|&cell| cell.into()), entry, sides.svg)
            }))
            .scene(side)
        })
    }

    /// The `route` that [`fewest_mirrors`](crate::fewest_mirrors) found between two `ends`, or
    /// with `None` all that light from the first can reach. The legend calls an end `name`.
    ///
    /// Rendering panics if an end or a mirror is outside the grid.
    pub fn route<T: Copy + Into<Terrain>>(
        grid: &'a Grid<T>,
        ends: [Position; 2],
        name: &'a str,
        route: Option<&'a Route>,
    ) -> Self {
        let scene = move |side| {
            let terrain = grid.map(|&cell| cell.into());
            route::scene(&terrain, ends, name, route, side)
        };
        Self { explains_error: route.is_none(), ..Self::new(Sides { text: 24, svg: 50 }, scene) }
    }

    /// The cycles of a torus, under the `tallies` that [`cycle_lengths`](crate::cycle_lengths)
    /// gave for it. The 26 longest in view each get a letter and a colour.
    pub fn cycles<T: Copy + Into<Optic>>(grid: &'a Grid<T>, tallies: &'a [Tally]) -> Self {
        Self::new(Sides { text: 12, svg: 24 }, move |side| {
            cycles::scene(&grid.map(|&cell| cell.into()), tallies, side)
        })
    }

    /// A self-contained SVG document. It brings its own background, so it suits any page.
    pub fn to_svg(&self) -> String {
        document(&[self.panel()], None)
    }

    fn new(sides: Sides, scene: impl Fn(usize) -> Scene + 'a) -> Self {
        Self { scene: Box::new(scene), sides, explains_error: false }
    }

    pub(crate) fn text(&self, colour: Colour) -> String {
        text::render(&(self.scene)(self.sides.text), colour)
    }

    pub(crate) fn panel(&self) -> Panel {
        svg::render(&(self.scene)(self.sides.svg))
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Colour::Off))
    }
}
