//! What a file tells a screen reader.

use super::*;
use crate::stage::Label;

#[test]
fn the_description_is_the_title_of_an_svg() {
    let frame = frame_of(|draw| _ = draw.ellipse());
    let caption = Caption {
        description: "A <b> & \"c\" ]]>".to_owned(),
        ..caption()
    };
    let measure = Measure::in_pixels(frame.page.pixels);
    let text = svg(&frame, &caption, measure, &mut |_| Ok(())).unwrap();
    let document = roxmltree::Document::parse(&text).unwrap();
    let first = document.root_element().first_element_child().unwrap();
    assert!(first.has_tag_name("title"));
    assert_eq!(first.text(), Some(&*caption.description));
}

#[test]
#[ignore = "needs poppler"]
fn a_sheet_is_read_from_its_heading_to_its_foot_and_passes_the_check_for_pdf_ua() {
    let frame = frame_of(|draw| {
        let row = |y| Rect::from_x_y_w_h(0.0, y, 80.0, 20.0);
        Label::new("Title", 12.0, BLACK).draw(draw, row(40.0));
        Label::new("Small print", 3.0, BLACK).draw(draw, row(-44.0));
        let words = Label::new("These words are one paragraph of two lines.", 5.0, BLACK);
        words.left().draw_wrapped(draw, row(10.0));
        draw.ellipse().y(-20.0).radius(5.0);
    });
    let caption = Caption {
        is_a_sheet: true,
        ..caption()
    };
    let mut pdf = Pdf::new(&caption, Measure::in_pixels(frame.page.pixels));
    pdf.add_page(&frame, &caption, &mut |_| Ok(())).unwrap();
    let bytes = pdf.finish().unwrap();
    let raw = String::from_utf8_lossy(&bytes);
    assert!(raw.contains("pdfuaid:part") && raw.contains("(en)") && raw.contains("(Some shapes.)"));

    let structure = String::from_utf8(output_of("pdfinfo", "-struct-text input", &bytes)).unwrap();
    let mut rest = &structure[..];
    for part in [
        "H1",
        "Title",
        "P",
        "These words",
        "lines.",
        "Figure",
        "P",
        "Small print",
    ] {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("{part}: {structure}"))
            .1;
    }
    assert_eq!(structure.matches("P (block)").count(), 2, "{structure}");
}
