//! Pictures. A [`Picture`] is painted into a scene, which is rendered as text or as SVG.
//!
//! `beam`, `route` and `cycles` are the ready-made pictures of the fast algorithms.

mod beam;
mod cycles;
mod picture;
mod route;
mod scene;
mod style;
mod svg;
mod text;
mod window;
mod words;

pub use self::picture::Picture;
pub(crate) use self::svg::{document, is_own_document, Panel};
pub(crate) use self::text::Colour;
