//! SVG. Text becomes outlines, so that it looks the same without our fonts, and is labelled.

use base64::prelude::{BASE64_STANDARD, Engine};
use lyon::path::{Event, FillRule, LineCap, LineJoin, Path};
use xmlwriter::{Indent, Options, XmlWriter};

use super::figures::{BlendMode, Figure, FigureGroup, FigureKind, bytes_of};
use super::flatten::{background_of, figures, page_of};
use super::measure::Measure;
use super::plot::{ByPen, Paper, is_a_plot, plot};
use super::seams::sealed;
use super::trimming::cut_fill;
use super::{Caption, FindPainter, Format, png};
use crate::nannou::prelude::{Affine2, UVec2, Vec2};
use crate::stage::context::Result;
use crate::stage::scene::{
    Bounds, Frame, Gradient, GradientKind, MaskKind, Pen, PenLayer, Rgba, Spread, from_lyon,
    in_space, similarity,
};

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
const USUAL_MITER_LIMIT: f32 = 4.0;

struct Writer {
    xml: XmlWriter,
    size: UVec2,
    ids_given: usize,
}

pub fn svg(
    frame: &Frame,
    caption: &Caption,
    measure: Measure,
    with_painter: FindPainter,
) -> Result<String> {
    let size = frame.page.pixels;
    let figures = figures(frame, Format::Svg, measure, with_painter)?;
    let paper = Paper {
        area: page_of(frame),
        color: caption.paper_of(frame),
    };
    // A sheet of seeds is to choose from.
    let is_a_plot = frame.insets.is_empty() && is_a_plot(&figures, paper);
    let layers = if is_a_plot {
        plot(figures, paper)?
    } else {
        ByPen::from([(None, sealed(figures, paper.area))])
    };
    let [width, height] = match measure.millimetres {
        Some(size) => size.to_array().map(|side| format!("{}mm", rounded(side))),
        None => size.to_array().map(|side| side.to_string()),
    };
    let mut xml = XmlWriter::new(Options {
        indent: Indent::Spaces(0),
        ..Options::default()
    });
    xml.write_declaration();
    xml.start_element("svg");
    xml.write_attribute("xmlns", "http://www.w3.org/2000/svg");
    xml.write_attribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    if layers.keys().any(Option::is_some) {
        xml.write_attribute("xmlns:inkscape", INKSCAPE);
    }
    xml.write_attribute("width", &width);
    xml.write_attribute("height", &height);
    xml.write_attribute("viewBox", &format!("0 0 {} {}", size.x, size.y));
    xml.write_attribute("role", "img");
    xml.start_element("title");
    xml.set_preserve_whitespaces(true);
    xml.write_text(&escaped(&caption.description).replace('>', "&gt;"));
    xml.end_element();
    xml.set_preserve_whitespaces(false);
    let mut writer = Writer {
        xml,
        size,
        ids_given: 0,
    };
    match background_of(frame) {
        Some(background) if is_a_plot => writer.flood(background.color),
        background => writer.figures(background.as_slice())?,
    }
    for (pen, figures) in &layers {
        match pen {
            Some(pen) => writer.pen_layer(pen, figures)?,
            None => writer.figures(figures)?,
        }
    }
    Ok(writer.xml.end_document())
}

impl Writer {
    /// A background that is no shape, since a plotter would trace that.
    fn flood(&mut self, color: Rgba) {
        let filter = self.start_definition("filter");
        self.cover_the_page("filterUnits");
        self.xml
            .write_attribute("color-interpolation-filters", "sRGB");
        self.xml.start_element("feFlood");
        self.xml.write_attribute("flood-color", &hex(color));
        self.xml.end_element();
        self.end_definition();
        self.xml.start_element("g");
        self.xml.write_attribute("filter", &filter);
        self.xml.end_element();
    }

    fn cover_the_page(&mut self, units: &str) {
        let xml = &mut self.xml;
        xml.write_attribute(units, "userSpaceOnUse");
        xml.write_attribute("x", "0");
        xml.write_attribute("y", "0");
        xml.write_attribute("width", &self.size.x);
        xml.write_attribute("height", &self.size.y);
    }

    /// Plotters' programs take the pen's number from the start of the label.
    fn pen_layer(&mut self, pen: &PenLayer, figures: &[Figure]) -> Result {
        let label = format!("{} {}", pen.number, pen.name);
        self.xml.start_element("g");
        self.xml.write_attribute("inkscape:groupmode", "layer");
        self.xml
            .write_attribute("inkscape:label", &escaped(label.trim_end()));
        self.figures(figures)?;
        self.xml.end_element();
        Ok(())
    }

    fn figures(&mut self, figures: &[Figure]) -> Result {
        for figure in figures {
            match &figure.kind {
                FigureKind::Fill(path, rule) => self.start_fill(figure, path, *rule),
                FigureKind::Stroke(path, pen) => self.start_stroke(figure, path, pen),
                FigureKind::Text(run) => {
                    let page = Bounds::new(Vec2::ZERO, self.size.as_vec2());
                    let mut outline = run.outline();
                    if !page.contains(figure.bounds()) {
                        outline = cut_fill(&outline, figure.transform, page).unwrap_or_default();
                    }
                    self.start_fill(figure, &outline, FillRule::NonZero);
                    self.xml.write_attribute("aria-label", &escaped(&run.text));
                }
                FigureKind::Picture { pixels, is_smooth } => {
                    self.start_picture(figure, &png(pixels.image())?, *is_smooth);
                }
                FigureKind::Group(group) => self.start_group(figure, group)?,
            }
            self.style(figure);
            if let FigureKind::Group(group) = &figure.kind {
                self.figures(&group.figures)?;
            }
            self.xml.end_element();
        }
        Ok(())
    }

    fn style(&mut self, figure: &Figure) {
        let mode = match figure.mode {
            BlendMode::Normal if matches!(figure.kind, FigureKind::Group(_)) => {
                return self.xml.write_attribute("style", "isolation:isolate");
            }
            BlendMode::Normal => return,
            BlendMode::Multiply => "multiply",
            BlendMode::Screen => "screen",
            BlendMode::Darken => "darken",
            BlendMode::Lighten => "lighten",
            BlendMode::Difference => "difference",
        };
        let style = format!("mix-blend-mode:{mode}");
        self.xml.write_attribute("style", &style);
    }

    fn start_fill(&mut self, figure: &Figure, path: &Path, rule: FillRule) {
        let paint = self.paint(figure, figure.transform);
        self.xml.start_element("path");
        self.xml.write_attribute("d", &data(path, figure.transform));
        self.xml.write_attribute("fill", &paint);
        if rule == FillRule::EvenOdd {
            self.xml.write_attribute("fill-rule", "evenodd");
        }
        self.opacity("fill-opacity", figure.color);
    }

    fn start_stroke(&mut self, figure: &Figure, path: &Path, pen: &Pen) {
        // A plotter's software is happiest with plain coordinates. Only a squashed pen needs more.
        let plain = similarity(in_space(figure.transform));
        let worked_in = plain.unwrap_or(Affine2::IDENTITY);
        let paint = self.paint(figure, worked_in);
        let xml = &mut self.xml;
        xml.start_element("path");
        xml.write_attribute("d", &data(path, worked_in));
        if plain.is_none() {
            xml.write_attribute("transform", &matrix(figure.transform));
        }
        xml.write_attribute("fill", "none");
        xml.write_attribute("stroke", &paint);
        let width = pen.width.abs() * worked_in.x_axis.length();
        xml.write_attribute("stroke-width", &rounded(width));
        match pen.start_cap {
            LineCap::Butt => {}
            LineCap::Round => xml.write_attribute("stroke-linecap", "round"),
            LineCap::Square => xml.write_attribute("stroke-linecap", "square"),
        }
        let has_corners = path.iter().count() > 3;
        match pen.join {
            LineJoin::Round => xml.write_attribute("stroke-linejoin", "round"),
            LineJoin::Bevel => xml.write_attribute("stroke-linejoin", "bevel"),
            _ if has_corners && pen.miter_limit != USUAL_MITER_LIMIT => {
                xml.write_attribute("stroke-miterlimit", &rounded(pen.miter_limit));
            }
            LineJoin::Miter | LineJoin::MiterClip => {}
        }
        self.opacity("stroke-opacity", figure.color);
    }

    fn start_picture(&mut self, figure: &Figure, png: &[u8], is_smooth: bool) {
        let xml = &mut self.xml;
        xml.start_element("image");
        xml.write_attribute("width", "1");
        xml.write_attribute("height", "1");
        xml.write_attribute("preserveAspectRatio", "none");
        xml.write_attribute("transform", &matrix(figure.transform));
        if !is_smooth {
            xml.write_attribute("image-rendering", "optimizeSpeed");
        }
        let address = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        xml.write_attribute("xlink:href", &address);
    }

    fn start_group(&mut self, figure: &Figure, group: &FigureGroup) -> Result {
        let clip = group
            .clip
            .as_ref()
            .map(|(path, rule)| self.clip(path, *rule));
        let mask = group.mask.as_ref().map(|(own, kind)| self.mask(own, *kind));
        let mask = mask.transpose()?;
        self.xml.start_element("g");
        if let Some(clip) = clip {
            self.xml.write_attribute("clip-path", &clip);
        }
        if let Some(mask) = mask {
            self.xml.write_attribute("mask", &mask);
        }
        self.opacity("opacity", figure.color);
        Ok(())
    }

    fn opacity(&mut self, name: &str, [.., alpha]: Rgba) {
        if alpha < 1.0 {
            self.xml.write_attribute(name, &rounded(alpha));
        }
    }

    /// Starts an element for another to refer to, and returns the reference.
    fn start_definition(&mut self, element: &str) -> String {
        self.ids_given += 1;
        let id = format!("{element}{}", self.ids_given);
        self.xml.start_element("defs");
        self.xml.start_element(element);
        self.xml.write_attribute("id", &id);
        format!("url(#{id})")
    }

    fn end_definition(&mut self) {
        self.xml.end_element();
        self.xml.end_element();
    }

    fn clip(&mut self, path: &Path, rule: FillRule) -> String {
        let reference = self.start_definition("clipPath");
        let xml = &mut self.xml;
        xml.start_element("path");
        xml.write_attribute("d", &data(path, Affine2::IDENTITY));
        if rule == FillRule::EvenOdd {
            xml.write_attribute("clip-rule", "evenodd");
        }
        xml.end_element();
        self.end_definition();
        reference
    }

    fn mask(&mut self, figures: &[Figure], kind: MaskKind) -> Result<String> {
        let reference = self.start_definition("mask");
        self.cover_the_page("maskUnits");
        if kind == MaskKind::Alpha {
            self.xml.write_attribute("mask-type", "alpha");
        }
        self.figures(figures)?;
        self.end_definition();
        Ok(reference)
    }

    /// The value for a fill or a stroke, whose path has had `worked_in` applied to its numbers.
    fn paint(&mut self, figure: &Figure, worked_in: Affine2) -> String {
        match &figure.gradient {
            Some(gradient) => self.gradient(gradient, worked_in),
            None => hex(figure.color),
        }
    }

    fn gradient(&mut self, gradient: &Gradient, worked_in: Affine2) -> String {
        let (element, numbers) = match gradient.kind {
            GradientKind::Linear => ("linearGradient", vec![("x1", 0.0), ("x2", 1.0)]),
            GradientKind::Radial { focus } => {
                let mut numbers = vec![("cx", 0.0), ("cy", 0.0), ("r", 1.0)];
                numbers.extend([("fx", focus.x), ("fy", focus.y)]);
                ("radialGradient", numbers)
            }
        };
        let reference = self.start_definition(element);
        for (name, number) in numbers {
            self.xml.write_attribute(name, &rounded(number));
        }
        let xml = &mut self.xml;
        xml.write_attribute("gradientUnits", "userSpaceOnUse");
        xml.write_attribute("gradientTransform", &matrix(worked_in * gradient.transform));
        match gradient.spread {
            Spread::Pad => {}
            Spread::Repeat => xml.write_attribute("spreadMethod", "repeat"),
            Spread::Reflect => xml.write_attribute("spreadMethod", "reflect"),
        }
        for stop in gradient.stops.iter() {
            self.xml.start_element("stop");
            self.xml.write_attribute("offset", &stop.offset);
            self.xml.write_attribute("stop-color", &hex(stop.color));
            self.opacity("stop-opacity", stop.color);
            self.xml.end_element();
        }
        self.end_definition();
        reference
    }
}

/// xmlwriter escapes only the quotes of an attribute.
fn escaped(text: &str) -> String {
    let is_forbidden = |sign: char| sign.is_control() || matches!(sign, '\u{fffe}' | '\u{ffff}');
    let allowed = text.replace(is_forbidden, " ");
    allowed.replace('&', "&amp;").replace('<', "&lt;")
}

fn hex(color: Rgba) -> String {
    let [red, green, blue] = bytes_of(color);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn matrix(transform: Affine2) -> String {
    let numbers = transform.to_cols_array().map(|number| number.to_string());
    format!("matrix({})", numbers.join(" "))
}

/// To three places. Adding zero turns -0 into 0.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1e3).round() / 1e3 + 0.0
}

fn data(path: &Path, transform: Affine2) -> String {
    let mut data = String::new();
    for event in path {
        let (verb, points) = match event {
            Event::Begin { at } => ("M", vec![at]),
            Event::Line { to, .. } => ("L", vec![to]),
            Event::Quadratic { ctrl, to, .. } => ("Q", vec![ctrl, to]),
            Event::Cubic {
                ctrl1, ctrl2, to, ..
            } => ("C", vec![ctrl1, ctrl2, to]),
            Event::End { close: true, .. } => ("Z", vec![]),
            Event::End { close: false, .. } => continue,
        };
        data += verb;
        for point in points {
            let at = transform.transform_point2(from_lyon(point));
            data += &format!("{} {} ", rounded(at.x), rounded(at.y));
        }
    }
    data.trim_end().to_owned()
}
