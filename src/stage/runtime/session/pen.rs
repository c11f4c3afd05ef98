//! The pen and the rubber in the user's hand. What they finish is a mark on the timeline.

use crate::nannou::prelude::{Point2, vec2};
use crate::stage::context::{Ink, InkColor, Mark, Page, PenTool, Stroke};
use crate::stage::drawing::Outline;

// These are in the overlay's units, so the pen is as broad on a projector as its words are large.
const WEIGHT: f32 = 4.5;
const RUBBER_RADIUS: f32 = 12.0;
/// Closer points would only record the shaking of the hand.
const SHORTEST_STRETCH: f32 = 2.5;

pub struct Pen {
    pub is_up: bool,
    pub tool: PenTool,
    /// What has been done since the button went down.
    mark: Option<Mark>,
    last_point: Point2,
    /// Page units to one of the overlay's.
    scale: f32,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            is_up: false,
            tool: PenTool::Pen(InkColor::Red),
            mark: None,
            last_point: vec2(0.0, 0.0),
            scale: 1.0,
        }
    }
}

impl Pen {
    pub fn is_marking(&self) -> bool {
        self.mark.is_some()
    }

    pub fn begin(&mut self, point: Point2, page: Page, window: Page, ink: &Ink) {
        self.scale = window.zoom / page.zoom;
        self.last_point = point;
        self.mark = Some(match self.tool {
            PenTool::Pen(color) => Mark::Stroke(Stroke {
                color,
                weight: WEIGHT * self.scale,
                points: vec![point],
                page,
            }),
            PenTool::Rubber => Mark::Rub(self.strokes_near(&[point], ink)),
        });
    }

    pub fn move_to(&mut self, point: Point2, ink: &Ink) {
        let distance = point.distance(self.last_point);
        if distance < SHORTEST_STRETCH * self.scale {
            return;
        }
        let from = std::mem::replace(&mut self.last_point, point);
        if let Some(Mark::Stroke(stroke)) = &mut self.mark {
            return stroke.points.push(point);
        }
        // A quick sweep rubs out what lies between its points too.
        let count = (distance / (RUBBER_RADIUS * self.scale)).ceil();
        let along = (1..=count as usize).map(|step| from.lerp(point, step as f32 / count));
        let touched = self.strokes_near(&along.collect::<Vec<_>>(), ink);
        if let Some(Mark::Rub(numbers)) = &mut self.mark {
            numbers.extend(touched);
        }
    }

    /// Gives nothing for a rubber that has touched nothing.
    pub fn finish(&mut self) -> Option<Mark> {
        self.mark
            .take()
            .filter(|mark| *mark != Mark::Rub(Vec::new()))
    }

    fn strokes_near(&self, points: &[Point2], ink: &Ink) -> Vec<usize> {
        let reach = RUBBER_RADIUS * self.scale;
        let is_near = |stroke: &Stroke| {
            let line = Outline::polyline(stroke.points.iter().copied());
            let is_in_reach = |point: &Point2| {
                point.distance(stroke.points[0]) < reach || line.distance_to(*point) < reach
            };
            !stroke.points.is_empty() && points.iter().any(is_in_reach)
        };
        let near = self.left_of(ink).filter(|(_, stroke)| is_near(stroke));
        near.map(|(number, _)| number).collect()
    }

    fn left_of<'a>(&'a self, ink: &'a Ink) -> impl Iterator<Item = (usize, &'a Stroke)> {
        let is_rubbed =
            |number| matches!(&self.mark, Some(Mark::Rub(numbers)) if numbers.contains(&number));
        ink.strokes().filter(move |&(number, _)| !is_rubbed(number))
    }

    /// The `ink` as it will be when the button comes up.
    pub fn strokes<'a>(&'a self, ink: &'a Ink) -> Vec<&'a Stroke> {
        let mut strokes: Vec<&Stroke> = self.left_of(ink).map(|(_, stroke)| stroke).collect();
        if let Some(Mark::Stroke(stroke)) = &self.mark {
            strokes.push(stroke);
        }
        strokes
    }
}
