//! SVG. Text becomes outlines, so that it looks the same without our fonts, and is labelled.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use lyon::path::{Event, FillRule, LineCap, LineJoin, Path};
use xmlwriter::{Indent, Options, XmlWriter};

use super::FindPainter;
use super::figures::{Figure, Mix, Outline, figures};
use crate::nannou::prelude::{Affine2, Vec2};
use crate::stage::context::Result;
use crate::stage::runtime::Run;

pub fn svg(run: &Run, with_painter: FindPainter) -> Result<Vec<u8>> {
    let size = run.stage.page.pixels;
    let mut xml = XmlWriter::new(Options {
        indent: Indent::Spaces(0),
        ..Options::default()
    });
    xml.write_declaration();
    xml.start_element("svg");
    xml.write_attribute("xmlns", "http://www.w3.org/2000/svg");
    xml.write_attribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    let unit = if run.stage.printing.is_on_paper && run.invocation.options.size.is_none() {
        "pt"
    } else {
        ""
    };
    xml.write_attribute_fmt("width", format_args!("{}{unit}", size.x));
    xml.write_attribute_fmt("height", format_args!("{}{unit}", size.y));
    xml.write_attribute_fmt("viewBox", format_args!("0 0 {} {}", size.x, size.y));
    xml.write_attribute("aria-label", &escaped(&run.title()));
    for figure in figures(&run.frame(), with_painter)? {
        write_figure(&mut xml, &figure);
    }
    Ok(xml.end_document().into_bytes())
}

/// xmlwriter escapes only the quotes of an attribute.
fn escaped(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
    .replace('&', "&amp;")
    .replace('<', "&lt;")
}

fn write_figure(xml: &mut XmlWriter, figure: &Figure) {
    let (transform, [red, green, blue]) = (figure.transform, figure.rgb());
    let color = format!("#{red:02x}{green:02x}{blue:02x}");
    let matrix = || {
        format!(
            "matrix({})",
            transform
                .to_cols_array()
                .map(|number| number.to_string())
                .join(" ")
        )
    };
    let is_picture = matches!(figure.outline, Outline::Picture { .. });
    xml.start_element(if is_picture { "image" } else { "path" });
    match &figure.outline {
        Outline::Fill(path, rule) => {
            xml.write_attribute("d", &data(path, transform));
            xml.write_attribute("fill", &color);
            if *rule == FillRule::EvenOdd {
                xml.write_attribute("fill-rule", "evenodd");
            }
        }
        Outline::Text(run) => {
            xml.write_attribute("d", &data(&run.outline(), transform));
            xml.write_attribute("fill", &color);
            xml.write_attribute("aria-label", &escaped(&run.text));
        }
        Outline::Stroke(path, pen) => {
            // A plotter's software is happiest with plain coordinates. Only a squashed pen needs more.
            let (across, up) = (transform.x_axis, transform.y_axis);
            let is_round = (across.length() - up.length()).abs() + across.normalize().dot(up).abs()
                < 1e-3 * across.length();
            xml.write_attribute(
                "d",
                &data(
                    path,
                    if is_round {
                        transform
                    } else {
                        Affine2::IDENTITY
                    },
                ),
            );
            if !is_round {
                xml.write_attribute("transform", &matrix());
            }
            xml.write_attribute("fill", "none");
            xml.write_attribute("stroke", &color);
            xml.write_attribute(
                "stroke-width",
                &rounded(pen.line_width * if is_round { across.length() } else { 1.0 }),
            );
            match pen.start_cap {
                LineCap::Butt => {}
                LineCap::Round => xml.write_attribute("stroke-linecap", "round"),
                LineCap::Square => xml.write_attribute("stroke-linecap", "square"),
            }
            match pen.line_join {
                LineJoin::Round => xml.write_attribute("stroke-linejoin", "round"),
                LineJoin::Bevel => xml.write_attribute("stroke-linejoin", "bevel"),
                _ => {}
            }
        }
        Outline::Picture { png, is_smooth } => {
            for (name, value) in [
                ("width", "1"),
                ("height", "1"),
                ("preserveAspectRatio", "none"),
                ("transform", &matrix()),
            ] {
                xml.write_attribute(name, value);
            }
            if !is_smooth {
                xml.write_attribute("image-rendering", "optimizeSpeed");
            }
            xml.write_attribute_fmt(
                "xlink:href",
                format_args!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)),
            );
        }
    }
    if figure.color[3] < 1.0 && !is_picture {
        let name = if matches!(figure.outline, Outline::Stroke(..)) {
            "stroke-opacity"
        } else {
            "fill-opacity"
        };
        xml.write_attribute(name, &rounded(figure.color[3]));
    }
    let mode = match figure.mix {
        Mix::Normal => None,
        Mix::Multiply => Some("multiply"),
        Mix::Screen => Some("screen"),
        Mix::Darken => Some("darken"),
        Mix::Lighten => Some("lighten"),
    };
    mode.inspect(|mode| xml.write_attribute_fmt("style", format_args!("mix-blend-mode:{mode}")));
    xml.end_element();
}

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
            Event::End { close, .. } => (if close { "Z" } else { "" }, vec![]),
        };
        data += verb;
        for at in points
            .into_iter()
            .map(|at| transform.transform_point2(Vec2::new(at.x, at.y)))
        {
            let _ = write!(data, "{} {} ", rounded(at.x), rounded(at.y));
        }
    }
    data.trim_end().to_owned()
}
