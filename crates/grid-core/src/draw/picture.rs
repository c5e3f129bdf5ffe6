//! A picture as its caller describes it: a grid, and layers that are worked out only to render.

use std::fmt::{self, Display};
use std::iter;

use super::scene::{Scene, Symbol};
use super::style::{Highlight, Layout, Pen};
use super::svg::{self, Panel};
use super::text::{self, Colour};
use super::window::Window;
use crate::{Grid, Position, Visit};

/// Light and marked cells over a grid of characters, with a legend. It displays as plain text.
///
/// Light and cells are given as functions, which are called only to render. So adding one takes
/// O(layers so far), and a solver can hand a picture to [`Output::draw`](crate::Output::draw)
/// whether it is wanted or not. Rendering takes time linear in what the functions give, and panics
/// at a position outside the grid. A large grid is cropped around its sources or its first layer.
///
/// ```
/// use grid_core::{flood, Beam, Direction::*, Grid, Picture, Position, Ways};
///
/// let grid = Grid::new(3, "..|..#".chars().collect()).unwrap();
/// let ways = |cell, beam: Beam| match cell {
///     '|' => Ways::of([Up, Down]),
///     '#' => Ways::NONE,
///     _ => Ways::one(beam.heading),
/// };
/// let lit = flood(&grid, [Beam::new(Position::new(0, 0), Right)], ways);
/// let picture = Picture::new(&grid, |cell| cell)
///     .light("laser", || lit.visits())
///     .marks("sensor", || [Position::new(1, 0)])
///     .caption("The sensor stays dark.");
/// assert_eq!(
///     picture.to_string(),
///     "    0   1   2
///   ┌─────────↑─┐
/// 0 ►━━━━━━━━<|>│
///   │         ↓ │
/// 1 │(·)  ·  {#}│
///   └───────────┘
/// ━━→ laser   ( ) sensor   ► starts   <|> splits   {#} stops
/// The sensor stays dark.
/// "
/// );
/// ```
pub struct Picture<'a> {
    /// The height and the width of the grid.
    size: (usize, usize),
    glyph: Box<dyn Fn(Position) -> char + 'a>,
    layers: Vec<Layer<'a>>,
    pub(super) layout: Layout,
    /// Whether it shows why there is no answer, and so is worth seeing before the error.
    pub(crate) explains_error: bool,
}

enum Layer<'a> {
    Light(Name<'a>, Pen, Lazy<'a, Visit>),
    Cells(Name<'a>, Highlight, Lazy<'a, Position>),
    Painter(Box<dyn Fn(&mut Scene) + 'a>),
}

type Name<'a> = Box<dyn Display + 'a>;
type Items<'a, T> = Box<dyn Iterator<Item = T> + 'a>;
type Lazy<'a, T> = Box<dyn Fn() -> Items<'a, T> + 'a>;

impl<'a> Picture<'a> {
    /// The bare `grid`, with each cell shown as its `glyph`.
    ///
    /// Light is drawn through `.` and spaces, and under any other character. In SVG, `/` and `\`
    /// become mirrors. A character that cannot be seen becomes U+FFFD.
    pub fn new<T: Copy>(grid: &'a Grid<T>, glyph: impl Fn(T) -> char + 'a) -> Self {
        Self::from_glyphs(grid, move |position| glyph(grid[position]))
    }

    pub(super) fn from_glyphs<T>(grid: &Grid<T>, glyph: impl Fn(Position) -> char + 'a) -> Self {
        Self {
            size: (grid.height, grid.width),
            glyph: Box::new(glyph),
            layers: Vec::new(),
            layout: Layout::Lines,
            explains_error: false,
        }
    }

    /// The bare `grid` as it was read: each cell as its first character in `legend`, or else `?`.
    ///
    /// ```
    /// use grid_core::{Picture, Reader};
    ///
    /// let legend = [('.', false), ('#', true)];
    /// let grid = Reader::from_bytes(b".#")?.grid(1, 2, &legend)?;
    /// assert!(Picture::with_legend(&grid, &legend).to_string().contains("│ ·   # │"));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn with_legend<T: Copy + PartialEq>(grid: &'a Grid<T>, legend: &'a [(char, T)]) -> Self {
        Self::new(grid, |cell| {
            legend.iter().find(|(_, meaning)| *meaning == cell).map_or('?', |&(glyph, _)| glyph)
        })
    }

    /// Adds light in a colour of its own, and marks where it starts, splits, jumps and stops.
    ///
    /// The `visits` may be those of any number of trails, floods and paths, but must end.
    #[must_use]
    pub fn light<I>(mut self, name: impl Display + 'a, visits: impl Fn() -> I + 'a) -> Self
    where
        I: IntoIterator<Item = Visit> + 'a,
    {
        let index = self.layers.iter().filter(|layer| matches!(layer, Layer::Light(..))).count();
        self.layers.push(Layer::Light(Box::new(name), Pen::Beam(index), lazy(visits)));
        self
    }

    /// Marks `cells`, such as the lit or the changed ones, with brackets and a colour.
    #[must_use]
    pub fn marks<I>(mut self, name: impl Display + 'a, cells: impl Fn() -> I + 'a) -> Self
    where
        I: IntoIterator<Item = Position> + 'a,
    {
        let is_marks = |layer: &&Layer| matches!(layer, Layer::Cells(_, Highlight::Mark(_), _));
        let index = self.layers.iter().filter(is_marks).count();
        self.layers.push(Layer::Cells(Box::new(name), Highlight::Mark(index), lazy(cells)));
        self
    }

    /// Marks `cells` as lamps: light that starts in one comes from its middle, not from a side.
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Right, Grid, Optic, Picture, Position};
    ///
    /// let grid = Grid::filled(1, 2, Optic::Clear);
    /// let lamp = Position::new(0, 0);
    /// let trail = follow(&grid, Beam::new(lamp, Right), Optic::ways);
    /// let picture = Picture::new(&grid, |_| 'o').sources("lamp", || [lamp]);
    /// assert!(picture.light("beam", || trail.visits()).to_string().contains("0 │[o]→━o━→"));
    /// ```
    #[must_use]
    pub fn sources<I>(mut self, name: impl Display + 'a, cells: impl Fn() -> I + 'a) -> Self
    where
        I: IntoIterator<Item = Position> + 'a,
    {
        // Light is painted after its sources, whichever was added first.
        self.layers.insert(0, Layer::Cells(Box::new(name), Highlight::Source, lazy(cells)));
        self
    }

    /// Adds a line under the legend. With [`format_args!`], it too is made only to render.
    #[must_use]
    pub fn caption(self, caption: impl Display + 'a) -> Self {
        self.painter(move |scene| scene.add_caption(&caption.to_string()))
    }

    /// A self-contained SVG document. It brings its own background, so it suits any page.
    pub fn to_svg(&self) -> String {
        svg::document(&[self.panel()], None)
    }

    /// Adds a layer that changes the scene as it likes.
    pub(super) fn painter(mut self, paint: impl Fn(&mut Scene) + 'a) -> Self {
        self.layers.push(Layer::Painter(Box::new(paint)));
        self
    }

    pub(crate) fn text(&self, colour: Colour) -> String {
        text::render(&self.scene(text::most_cells(self.layout)), colour)
    }

    pub(crate) fn panel(&self) -> Panel {
        svg::render(&self.scene(svg::most_cells(self.layout)))
    }

    /// Paints at most `side` rows and columns.
    fn scene(&self, side: usize) -> Scene {
        let window = Window::around(self.size, side, self.layers.iter().flat_map(Layer::cells));
        let mut scene = Scene::new(window, self.layout, &self.glyph);
        for layer in &self.layers {
            layer.paint(&mut scene);
        }
        scene
    }
}

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Colour::Off))
    }
}

impl<'a> Layer<'a> {
    /// The cells that it would like to have in view.
    fn cells(&self) -> Items<'a, Position> {
        match self {
            Self::Light(_, _, visits) => Box::new(visits().map(|visit| visit.position)),
            Self::Cells(_, _, cells) => cells(),
            Self::Painter(_) => Box::new(iter::empty()),
        }
    }

    fn paint(&self, scene: &mut Scene) {
        match self {
            Self::Light(name, pen, visits) => {
                scene.add_light(*pen, visits());
                scene.add_key(Symbol::Light(*pen), &name.to_string());
            }
            Self::Cells(name, highlight, cells) => {
                for cell in cells() {
                    scene.highlight(cell, *highlight);
                }
                scene.add_key(scene.symbol(*highlight), &name.to_string());
            }
            Self::Painter(paint) => paint(scene),
        }
    }
}

fn lazy<'a, I: IntoIterator + 'a>(items: impl Fn() -> I + 'a) -> Lazy<'a, I::Item> {
    Box::new(move || Box::new(items().into_iter()))
}
