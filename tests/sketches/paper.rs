//! Sizes on paper, and plots.

use kurbo::{BezPath, Rect, Shape};
use roxmltree::{Document, Node};

use crate::support::{Sketch, finish, scratch, through};

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
const MAZE: Sketch = Sketch::Gallery("maze");

fn svg_text(sketch: Sketch, options: &str) -> String {
    String::from_utf8(sketch.export(options, "svg")).unwrap()
}

fn paths_in(node: Node) -> Vec<BezPath> {
    let data = node.descendants().filter_map(|own| own.attribute("d"));
    data.map(|data| BezPath::from_svg(data).unwrap()).collect()
}

/// The label and the paths of each layer.
fn layers_of(svg: &str) -> Vec<(String, Vec<BezPath>)> {
    let document = Document::parse(svg).unwrap();
    let mut layers = Vec::new();
    for node in document.root_element().children() {
        if node.attribute((INKSCAPE, "groupmode")) == Some("layer") {
            let label = node.attribute((INKSCAPE, "label")).unwrap();
            layers.push((label.to_owned(), paths_in(node)));
        }
    }
    layers
}

#[test]
#[ignore = "needs poppler"]
fn an_svg_and_a_pdf_have_the_size_that_is_asked_for() {
    let flow = Sketch::Gallery("flow");
    let cases = [
        (MAZE, "", "210mm", "297mm", "595.276 x 841.89"),
        (MAZE, "--size 8.5x11in", "215.9mm", "279.4mm", "612 x 792"),
        (
            flow,
            "--plot --size a4",
            "297mm",
            "210mm",
            "841.89 x 595.276",
        ),
        (
            flow,
            "--plot --size 127x254mm",
            "127mm",
            "254mm",
            "360 x 720",
        ),
        (flow, "--plot", "960", "540", "960 x 540"),
    ];
    for (sketch, options, width, height, points) in cases {
        let svg = svg_text(sketch, options);
        assert!(
            svg.contains(&format!(r#"width="{width}" height="{height}""#)),
            "{options}"
        );
        let about = through("pdfinfo", "input", &sketch.export(options, "pdf"));
        assert!(
            String::from_utf8(about).unwrap().contains(points),
            "{options}"
        );
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_png_for_paper_has_300_pixels_to_the_inch_and_says_so() {
    const A_METRE: u32 = 11_811;
    let cases = [
        (MAZE, "--size 2x3in", (600, 900), Some(A_METRE)),
        (Sketch::Hoppers, "--worksheet", (2480, 3508), Some(A_METRE)),
        (MAZE, "--size 200x300", (200, 300), None),
    ];
    for (sketch, options, size, density) in cases {
        let file = std::io::Cursor::new(sketch.export(options, "png"));
        let reader = png::Decoder::new(file).read_info().unwrap();
        assert_eq!(reader.info().size(), size);
        assert_eq!(reader.info().pixel_dims.map(|dims| dims.xppu), density);
    }
}

#[test]
fn a_size_on_paper_is_refused_where_it_means_nothing() {
    let cases = [
        ("--size a4", "is for --export"),
        ("--size a4 --export a.gif", "a clip is not on paper"),
        ("--size 900x900mm --export a.png", "over 8192 pixels"),
        ("--size a9 --export a.svg", "210x297mm"),
    ];
    let folder = scratch();
    for (options, phrase) in cases {
        finish(MAZE.command(options).current_dir(&folder)).assert_error(2, &[phrase]);
    }
}

#[test]
fn each_pen_has_one_layer_and_is_cut_at_the_edge_of_the_page() {
    let svg = svg_text(Sketch::Probe, "--case over-the-edge");
    let [(first, rings), (second, lines)] = &layers_of(&svg)[..] else {
        panic!("{svg}");
    };
    assert_eq!([first, second], ["1 rings", "2 a <b> & c"]);
    assert_eq!((rings.len(), lines.len()), (1, 1));
    assert!((rings[0].perimeter(0.01) - 50.0 * std::f64::consts::PI).abs() < 0.1);
    assert_eq!(lines[0].bounding_box(), Rect::new(0.0, 200.0, 400.0, 200.0));
}

#[test]
fn a_plot_has_no_background_for_a_pen_to_trace() {
    for (name, options) in [("flow", "--plot"), ("tree", "--blossom off"), ("maze", "")] {
        let svg = svg_text(Sketch::Gallery(name), options);
        assert_eq!(
            svg.matches("<path").count(),
            svg.matches(r#"fill="none""#).count()
        );
        assert!(svg.contains("<path") && !svg.contains("<rect"), "{name}");
    }
}

#[test]
fn a_maze_has_just_one_way_through_and_its_route_crosses_no_wall() {
    const CELL: f64 = 90.0;
    const CELLS: (f64, f64) = (20.0, 28.0);
    for seed in 1..=3 {
        let layers = layers_of(&svg_text(MAZE, &format!("--seed {seed}")));
        let [(_, walls), (_, route)] = &layers[..] else {
            panic!("{} layers", layers.len());
        };
        // A tree of all the cells leaves so many walls standing, less the way in and the way out.
        let (columns, rows) = CELLS;
        let standing = columns * rows + columns + rows + 1.0 - 2.0;
        let length: f64 = walls.iter().map(|wall| wall.perimeter(0.01)).sum();
        assert!((length / CELL - standing).abs() < 0.01, "{}", length / CELL);
        for wall in walls.iter().flat_map(BezPath::segments) {
            let line = wall.as_line().unwrap();
            assert!(
                route[0]
                    .segments()
                    .all(|part| part.intersect_line(line).is_empty())
            );
        }
    }
}
