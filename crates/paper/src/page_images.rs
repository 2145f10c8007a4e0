//! The pages of a PDF as images, for a browser to show and to print.

use std::fmt::{self, Write};

use crosshunt_files::WriteError;
use tiny_skia::{PathSegment, Point};

use crate::drawing::Drawing;
use crate::paths::{self, InkedPath, MITER_LIMIT};

/// Lengths are written as whole numbers of these, which are finer than a printer's dots.
pub(crate) const UNITS_PER_POINT: f32 = 20.0;

/// Pages that are set, and are each drawn when they are asked for.
pub struct PageImages {
    pub(crate) pages: Vec<Drawing>,
    pub(crate) warnings: Vec<String>,
}

impl PageImages {
    /// The number of pages.
    pub fn count(&self) -> usize {
        self.pages.len()
    }

    /// What was left out or changed.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Each page as an SVG. Its letters are outlines, so it looks like the PDF whatever fonts its viewer has.
    pub fn svgs(&self) -> impl Iterator<Item = Result<String, WriteError>> {
        self.pages.iter().map(svg)
    }
}

impl fmt::Debug for PageImages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PageImages").field("count", &self.count()).finish_non_exhaustive()
    }
}

fn svg(Drawing { width, height, shapes }: &Drawing) -> Result<String, WriteError> {
    let view = format!("0 0 {} {}", units(*width), units(*height));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="{view}" stroke-miterlimit="{MITER_LIMIT}">"#
    );
    for shape in shapes {
        if let Some(path) = paths::of(shape)? {
            write_path(&mut svg, &path).map_err(WriteError::new)?;
        }
    }
    Ok(svg + "</svg>")
}

/// Its lengths are in [`UNITS_PER_POINT`].
pub(crate) fn write_path(
    svg: &mut String,
    InkedPath { path, fill, stroke, is_even_odd }: &InkedPath,
) -> fmt::Result {
    let fill = fill.map_or("none".to_owned(), |shade| format!("#{shade}"));
    let rule = if *is_even_odd { r#" fill-rule="evenodd""# } else { "" };
    write!(svg, r#"<path fill="{fill}"{rule} stroke="black" stroke-width="{}" d=""#, units(*stroke))?;
    for segment in path.segments() {
        let (command, points): (_, &[Point]) = match segment {
            PathSegment::MoveTo(to) => ('M', &[to]),
            PathSegment::LineTo(to) => ('L', &[to]),
            PathSegment::QuadTo(handle, to) => ('Q', &[handle, to]),
            PathSegment::CubicTo(first, second, to) => ('C', &[first, second, to]),
            PathSegment::Close => ('Z', &[]),
        };
        svg.push(command);
        points.iter().try_for_each(|point| write!(svg, "{} {} ", units(point.x), units(point.y)))?;
    }
    svg.write_str("\"/>")
}

fn units(points: f32) -> i32 {
    (points * UNITS_PER_POINT).round() as i32
}
