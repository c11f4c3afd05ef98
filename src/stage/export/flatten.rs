//! From a frame's tree to figures. What a format cannot say exactly becomes pixels.

use lyon::path::FillRule;

use super::exactness::{DEEPEST_GROUP, mixed_with_ground, needs_pixels};
use super::figures::{BlendMode, Figure, FigureGroup};
use super::flat_forms::{figures_of_form, path_in_pixels};
use super::photographs::{Photographer, Subject};
use super::stacking::{in_pixels, stacked};
use super::trimming::trimmed;
use super::{FindPainter, Format, Measure};
use crate::nannou::prelude::{Mat4, Vec2};
use crate::stage::context::Result;
use crate::stage::scene::{
    Blend, Bounds, Depth, Form, Frame, Group, Inset, PlacedShape, Shape, mixed, multiplied,
    painting_order, rectangle_path,
};

/// What has faded to less than this is left out.
const FAINTEST: f32 = 1.0 / 512.0;

/// The transform of each shape that it is given goes all the way to pixels.
struct Flattener<'a, 'b> {
    format: Format,
    photographer: Photographer<'a, 'b>,
}

pub fn background_of(frame: &Frame) -> Option<Figure> {
    (frame.background[3] > 0.0).then(|| Figure::rectangle(page_of(frame), frame.background))
}

pub fn page_of(frame: &Frame) -> Bounds {
    Bounds::new(Vec2::ZERO, frame.page.pixels.as_vec2())
}

/// All of the frame but its background.
pub fn figures(
    frame: &Frame,
    format: Format,
    measure: Measure,
    with_painter: FindPainter,
) -> Result<Vec<Figure>> {
    let photographer = Photographer {
        frame,
        fineness: measure.fineness(),
        with_painter,
    };
    let mut flattener = Flattener {
        format,
        photographer,
    };
    let mut figures = trimmed(flattener.frame()?, page_of(frame));
    for Inset { frame, corner } in &frame.insets {
        let with_painter = &mut *flattener.photographer.with_painter;
        let mut group = FigureGroup::of(Vec::from_iter(background_of(frame)));
        group
            .figures
            .extend(self::figures(frame, format, measure, with_painter)?);
        group.clip = Some((rectangle_path(page_of(frame)), FillRule::NonZero));
        let mut figure = Figure::group(group, 1.0);
        figure.shift(*corner);
        figures.push(figure);
    }
    Ok(figures)
}

fn moved(shapes: &[Shape], transform: Mat4) -> Vec<Shape> {
    Vec::from_iter(shapes.iter().map(|shape| shape.clone().moved(transform)))
}

impl Flattener<'_, '_> {
    fn page(&self) -> Bounds {
        self.photographer.page()
    }

    fn frame(&mut self) -> Result<Vec<Figure>> {
        let scenes = self.photographer.frame.scenes.iter();
        let mut lists = Vec::from_iter(scenes.map(|own| moved(&own.shapes, own.page.to_pixels())));
        let mut figures = Vec::new();
        let ground = self.take_ground(&mut lists);
        if ground
            .as_ref()
            .is_none_or(|ground| !ground.area.contains(self.page()))
        {
            figures.extend(self.canvas()?);
        }
        if let Some(ground) = ground {
            for shapes in &ground.lists {
                figures.extend(self.reaching_out_of(ground.area, shapes)?);
            }
            figures.extend(self.photographer.photograph(ground)?);
        }
        for shapes in &lists {
            figures.extend(self.shapes(shapes, 0)?);
        }
        Ok(figures)
    }

    /// Those of the `shapes` that opaque pixels in this `area` will not wholly cover.
    fn reaching_out_of(&mut self, area: Bounds, shapes: &[Shape]) -> Result<Vec<Figure>> {
        let reaches_out = |shape: &&Shape| {
            let shown = shape.bounds(Mat4::IDENTITY).intersection(self.page());
            !shown.is_empty() && !area.contains(shown)
        };
        let reaching = Vec::from_iter(shapes.iter().filter(reaches_out).cloned());
        self.shapes(&reaching, 0)
    }

    /// Takes from the `lists` all that has to be painted together with the background, if any does.
    fn take_ground(&self, lists: &mut Vec<Vec<Shape>>) -> Option<Subject> {
        let frame = self.photographer.frame;
        let mut area = None;
        let mut last = (0, 0);
        for (index, shapes) in lists.iter().enumerate() {
            let (count, reasons) = mixed_with_ground(shapes);
            for reason in reasons {
                area = Some(
                    reason
                        .bounds(Mat4::IDENTITY)
                        .union(area.unwrap_or(Bounds::NOTHING)),
                );
                last = (index, count);
            }
        }
        let is_canvas_mixed = frame.canvas.as_ref().is_some_and(|canvas| {
            canvas.is_heavy() || mixed_with_ground(&canvas.to_group().shapes).0 > 0
        });
        // Through a background that is not opaque, the vectors under the pixels would show.
        if is_canvas_mixed || area.is_some() && frame.background[3] < 1.0 {
            area = Some(self.page());
        }
        let area = area?;
        let (index, count) = last;
        let mut under = Vec::from_iter(lists.drain(..index));
        under.extend(
            lists
                .first_mut()
                .map(|shapes| shapes.drain(..count).collect()),
        );
        Some(Subject {
            lists: under,
            area,
            has_ground: true,
        })
    }

    fn canvas(&mut self) -> Result<Vec<Figure>> {
        let frame = self.photographer.frame;
        let Some(canvas) = &frame.canvas else {
            return Ok(Vec::new());
        };
        if frame.background[3] < 1.0 {
            let layer = Shape::white(Form::Layer(canvas.clone()));
            return self.shapes(&[layer.moved(frame.page.to_pixels())], 0);
        }
        // On a background a fade needs no group: it is a wash of that colour.
        let mut stretches = Vec::new();
        for shapes in canvas.to_group().shapes.split_inclusive(Shape::is_fade) {
            let fade = shapes.last().filter(|last| last.is_fade());
            let drawn = moved(
                &shapes[..shapes.len() - fade.iter().len()],
                frame.page.to_pixels(),
            );
            stretches.push((
                self.shapes(&drawn, 0)?,
                fade.map_or(0.0, |fade| fade.color[3]),
            ));
        }
        Ok(self.faded_to_background(stretches))
    }

    /// Each stretch of figures is followed by a fade of some share.
    fn faded_to_background(&self, stretches: Vec<(Vec<Figure>, f32)>) -> Vec<Figure> {
        let background = self.photographer.frame.background;
        let mut all = stretches.iter().flat_map(|(figures, _)| figures);
        // Faint washes would leave a trace in a program with 8 bits a colour. Mixing the background
        // into each colour leaves none, and comes to the same.
        let can_be_mixed = all.all(|own| own.is_of_one_color() && own.mode == BlendMode::Normal);
        let mut left = 1.0;
        let mut backwards = Vec::new();
        for (figures, share) in stretches.into_iter().rev() {
            left *= 1.0 - share;
            if left < FAINTEST {
                break;
            }
            if !can_be_mixed && share > 0.0 {
                let wash = multiplied(background, [1.0, 1.0, 1.0, share]);
                backwards.push(Figure::rectangle(self.page(), wash));
            }
            for mut figure in figures.into_iter().rev() {
                if can_be_mixed {
                    let alpha = figure.color[3];
                    figure.color = mixed(background, figure.color, left);
                    figure.color[3] = alpha;
                }
                backwards.push(figure);
            }
        }
        backwards.reverse();
        backwards
    }

    /// They are inside so many groups as `nesting` says, with nothing under them.
    fn shapes(&mut self, shapes: &[Shape], nesting: usize) -> Result<Vec<Figure>> {
        let (together, rest) = shapes.split_at(mixed_with_ground(shapes).0);
        let mut figures = self.as_pixels(together.to_vec())?;
        let order = painting_order(rest, Mat4::IDENTITY);
        let has_depth = |placed: &PlacedShape| placed.depth != Depth::Ignored;
        for run in order.chunk_by(|one, next| has_depth(one) && has_depth(next)) {
            let shape = run[0].shape;
            if has_depth(&run[0]) {
                figures.extend(self.in_depth(run, nesting)?);
            } else if !shape.is_fade() {
                figures.extend(self.shape(shape, nesting)?);
            } else if shape.color[3] > 0.0 {
                let faded = Figure::group(FigureGroup::of(figures), 1.0 - shape.color[3]);
                figures = vec![faded];
            }
        }
        Ok(figures)
    }

    fn in_depth(&mut self, run: &[PlacedShape], nesting: usize) -> Result<Vec<Figure>> {
        let mut figures = Vec::new();
        let flat = match stacked(run) {
            Some(flat) => flat,
            None => {
                let (tangled, apart) = apart_from_depth(run);
                figures = self.as_pixels(tangled)?;
                apart
            }
        };
        for shape in &flat {
            figures.extend(self.shape(shape, nesting)?);
        }
        Ok(figures)
    }

    fn shape(&mut self, shape: &Shape, nesting: usize) -> Result<Vec<Figure>> {
        let mut figures = match &shape.form {
            _ if shape.color[3] <= 0.0 => Vec::new(),
            _ if needs_pixels(shape, self.format, self.page().size().max_element()) => {
                self.as_pixels(vec![shape.clone().blended(Blend::Normal)])?
            }
            Form::Everywhere => vec![Figure::rectangle(self.page(), shape.color)],
            Form::Group(group) => self.group(group, shape, nesting)?,
            Form::Layer(layer) => self.group(&layer.to_group(), shape, nesting)?,
            _ => figures_of_form(shape),
        };
        for figure in &mut figures {
            if let Some(layer) = &shape.pen_layer {
                figure.give_to(layer);
            }
            if let Some(mode) = BlendMode::of(shape.blend) {
                figure.mode = mode;
            }
        }
        Ok(figures)
    }

    fn group(&mut self, group: &Group, holder: &Shape, nesting: usize) -> Result<Vec<Figure>> {
        let [red, green, blue, opacity] = holder.color;
        let mut shapes = moved(&group.shapes, holder.transform);
        for shape in &mut shapes {
            shape.color = multiplied(shape.color, [red, green, blue, 1.0]);
            shape.pen_layer = shape.pen_layer.take().or(holder.pen_layer.clone());
        }
        // Each fade makes a group of all before it.
        let is_real_fade = |shape: &&Shape| shape.is_fade() && shape.color[3] > 0.0;
        let nesting = nesting + 1 + group.shapes.iter().filter(is_real_fade).count();
        if nesting > DEEPEST_GROUP {
            return self.as_pixels(vec![holder.clone().blended(Blend::Normal)]);
        }
        let mut own = FigureGroup::of(self.shapes(&shapes, nesting)?);
        if group.is_only_a_list() && opacity >= 1.0 && holder.blend == Blend::Normal {
            return Ok(own.figures);
        }
        if let Some(clip) = &group.clip {
            let path = path_in_pixels(&clip.path, holder.transform * clip.transform);
            if path.iter().next().is_none() {
                return Ok(Vec::new());
            }
            own.clip = Some((path, clip.rule));
        }
        if let Some(mask) = &group.mask {
            let masking = self.shapes(&moved(&mask.shapes, holder.transform), nesting)?;
            own.mask = Some((masking, mask.kind));
        }
        Ok(vec![Figure::group(own, opacity)])
    }

    fn as_pixels(&mut self, shapes: Vec<Shape>) -> Result<Vec<Figure>> {
        if shapes.is_empty() {
            return Ok(Vec::new());
        }
        let picture = self.photographer.photograph(Subject::alone(shapes))?;
        Ok(Vec::from_iter(picture))
    }
}

/// The shapes that have to do with depth, and those on the page that are clear of them all.
fn apart_from_depth(run: &[PlacedShape]) -> (Vec<Shape>, Vec<Shape>) {
    let shapes = Vec::from_iter(run.iter().map(in_pixels));
    let off_the_page = shapes.iter().filter(|shape| !shape.is_on_page());
    let each = off_the_page.map(|shape| shape.bounds(Mat4::IDENTITY));
    let mut taken = each.fold(Bounds::NOTHING, Bounds::union);
    let (mut tangled, mut apart) = (Vec::new(), Vec::new());
    for shape in shapes.into_iter().rev() {
        let bounds = shape.bounds(Mat4::IDENTITY);
        if shape.is_on_page() && !bounds.overlaps(taken) {
            apart.push(shape);
        } else {
            taken = taken.union(bounds);
            tangled.push(shape);
        }
    }
    tangled.reverse();
    apart.reverse();
    (tangled, apart)
}
