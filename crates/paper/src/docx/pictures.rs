//! The pictures of a Word document. Each is a PNG, which every word processor shows.

use std::cell::RefCell;
use std::rc::Rc;

use crosshunt_files::WriteError;

use crate::art::{Art, SIDE};
use crate::drawing::Drawing;
use crate::png;

const UNITS_PER_POINT: f32 = 12_700.0;
const DRAWING_SCHEMAS: &str = "http://schemas.openxmlformats.org/drawingml/2006";

/// Those that have been used, each once.
#[derive(Default)]
pub(super) struct Pictures {
    used: RefCell<Vec<Rc<Art>>>,
    /// Word wants a number of its own for each place where one stands.
    places: RefCell<usize>,
}

impl Pictures {
    /// The run that shows one.
    pub(super) fn run(&self, art: &Rc<Art>) -> String {
        let mut used = self.used.borrow_mut();
        let index = used.iter().position(|other| Rc::ptr_eq(other, art)).unwrap_or(used.len());
        if index == used.len() {
            used.push(Rc::clone(art));
        }
        let id = self.places.replace_with(|count| *count + 1) + 1;
        let extent = format!(r#"cx="{0}" cy="{0}""#, (SIDE * UNITS_PER_POINT) as u32);
        let picture = format!(
            r#"<pic:pic xmlns:pic="{DRAWING_SCHEMAS}/picture"><pic:nvPicPr><pic:cNvPr id="{id}" name="Clue"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" r:embed="picture{index}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {extent}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic>"#
        );
        format!(
            r#"<w:r><w:drawing><wp:inline xmlns:wp="{DRAWING_SCHEMAS}/wordprocessingDrawing"><wp:extent {extent}/><wp:docPr id="{id}" name="Clue {id}"/><a:graphic xmlns:a="{DRAWING_SCHEMAS}/main"><a:graphicData uri="{DRAWING_SCHEMAS}/picture">{picture}</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"#
        )
    }

    /// In the order of their numbers.
    pub(super) fn into_files(self) -> Result<Vec<Vec<u8>>, WriteError> {
        let file = |art: &Rc<Art>| {
            let mut drawing = Drawing::new(SIDE, SIDE);
            art.draw(&mut drawing, [0.0; 2]);
            png::render(&drawing)
        };
        self.used.borrow().iter().map(file).collect()
    }
}
