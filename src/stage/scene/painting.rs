//! All that has been painted on a canvas, coat by coat.
//!
//! While the coats are few they are kept, so that the canvas can be painted again at any size.
//! After that only the painter's pixels hold it, and memory stays flat.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use super::{Blend, Form, Shape};

/// About how many bytes of coats are kept.
const MOST_KEPT: usize = 16 << 20;

#[derive(Default)]
pub struct Painting {
    coats: VecDeque<Vec<Shape>>,
    /// How many coats came before those.
    forgotten: usize,
    bytes: usize,
    /// How many coats a painter has put on its pixels. The `Rc` tells one painting from another.
    painted: Rc<Cell<usize>>,
}

impl Painting {
    pub fn add(&mut self, coat: Vec<Shape>) {
        let covers_all = |shape: &Shape| {
            matches!((&shape.form, shape.blend), (Form::Everywhere, Blend::Erase))
                && shape.color[3] >= 1.0
        };
        if coat.first().is_some_and(covers_all) {
            *self = Self::default();
            if coat.iter().all(covers_all) {
                return;
            }
        }
        self.bytes += coat.iter().map(bytes_of).sum::<usize>();
        if self.bytes > MOST_KEPT {
            self.coats
                .drain(..self.painted.get().saturating_sub(self.forgotten));
            self.forgotten = self.forgotten.max(self.painted.get());
        }
        self.coats.push_back(coat);
    }

    pub fn is_empty(&self) -> bool {
        self.coat_count() == 0
    }

    pub fn coat_count(&self) -> usize {
        self.forgotten + self.coats.len()
    }

    pub fn has_every_coat(&self) -> bool {
        self.forgotten == 0
    }

    /// The coats after the first `count`, as far as they are kept. They now count as painted.
    pub fn hand_over(&self, count: usize) -> impl Iterator<Item = &Vec<Shape>> {
        self.painted.set(self.coat_count());
        self.coats.iter().skip(count.saturating_sub(self.forgotten))
    }

    /// Something that tells this painting from any other, and dies with it.
    pub fn identity(&self) -> Weak<Cell<usize>> {
        Rc::downgrade(&self.painted)
    }
}

fn bytes_of(shape: &Shape) -> usize {
    size_of::<Shape>()
        + match &shape.form {
            Form::Fill(path, _) | Form::Stroke(path, _) => 16 * path.iter().count(),
            Form::Specks(specks, _) => size_of_val(&specks[..]),
            Form::Mesh(mesh) => size_of_val(&mesh.corners[..]),
            Form::Text(run) => size_of_val(&run.glyphs[..]),
            Form::Picture { pixels, .. } => pixels.image().len(),
            Form::Everywhere => 0,
        }
}
