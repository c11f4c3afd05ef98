//! Lists and templates in the files of Word, Excel and LibreOffice.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::*;

const OFFICE: &str = "http://schemas.openxmlformats.org";
const OPEN_DOCUMENT: &str = "urn:oasis:names:tc:opendocument:xmlns";

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A part that says where another of this kind is.
fn link(kind: &str, target: &str) -> String {
    format!(
        "<Relationships><Relationship Id='a' Target='{target}' \
         Type='{OFFICE}/officeDocument/2006/relationships/{kind}'/></Relationships>"
    )
}

fn docx(body: &str) -> Vec<u8> {
    let xml = format!("<document xmlns='{OFFICE}/w'><body>{body}</body></document>");
    let package = link("officeDocument", "word/document.xml");
    zipped(&[("_rels/.rels", &package), ("word/document.xml", &xml)])
}

fn paragraphs(text: &str) -> String {
    let lines = text.lines();
    lines
        .map(|it| format!("<p><r><t>{it}</t></r></p>"))
        .collect()
}

/// A workbook of two sheets. The cells of the first are given as ("B2", text).
fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    let workbook = format!(
        "<workbook xmlns:r='{OFFICE}/officeDocument/2006/relationships'><sheets>\
         <sheet name='Autumn' sheetId='1' r:id='a'/><sheet name='Marks' sheetId='2' r:id='b'/>\
         </sheets></workbook>"
    );
    let kind = format!("{OFFICE}/officeDocument/2006/relationships");
    let package = format!(
        "<Relationships><Relationship Id='w' Type='{kind}/officeDocument' \
         Target='xl/workbook.xml'/></Relationships>"
    );
    let links = format!(
        "<Relationships><Relationship Id='a' Type='{kind}/worksheet' Target='worksheets/a.xml'/>\
         <Relationship Id='b' Type='{kind}/worksheet' Target='worksheets/b.xml'/></Relationships>"
    );
    zipped(&[
        ("_rels/.rels", &package),
        ("xl/workbook.xml", &workbook),
        ("xl/_rels/workbook.xml.rels", &links),
        ("xl/worksheets/a.xml", &worksheet(cells)),
        ("xl/worksheets/b.xml", &worksheet(&[("A1", "Amira")])),
    ])
}

fn worksheet(cells: &[(&str, &str)]) -> String {
    let mut xml = "<worksheet><sheetData>".to_owned();
    for (place, text) in cells {
        xml += &format!("<row><c r='{place}' t='inlineStr'><is><t>{text}</t></is></c></row>");
    }
    xml + "</sheetData></worksheet>"
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content xmlns:office='{OPEN_DOCUMENT}:office:1.0' \
         xmlns:table='{OPEN_DOCUMENT}:table:1.0' xmlns:text='{OPEN_DOCUMENT}:text:1.0'>\
         <office:body><office:spreadsheet><table:table table:name='Autumn'>{rows}</table:table>\
         </office:spreadsheet></office:body></office:document-content>"
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &content),
    ])
}

/// A row that comes so many times, with each of its cells so many times.
fn ods_row(times: u32, cells: &[(&str, u32)]) -> String {
    let mut xml = format!("<table:table-row table:number-rows-repeated='{times}'>");
    for (text, times) in cells {
        xml += &format!("<table:table-cell table:number-columns-repeated='{times}'");
        if text.is_empty() {
            xml += "/>";
        } else {
            xml += &format!(" office:value-type='string'><text:p>{text}</text:p>");
            xml += "</table:table-cell>";
        }
    }
    xml + "</table:table-row>"
}

#[test]
fn a_list_reads_the_same_from_each_kind_of_file() {
    let left = paragraphs("island\ncastle");
    let right = paragraphs("a small land\na big house");
    let table = format!("<tbl><tr><tc>{left}</tc><tc>{right}</tc></tr></tbl>");
    let island = ods_row(1, &[("island", 1), ("noun", 1), ("", 1022)]);
    let castle = ods_row(1, &[("castle", 1)]);
    let padding = ods_row(1_000_000, &[("", 1024)]);
    let files = [
        docx(&paragraphs("Week 3\nisland, castle")),
        docx(&table),
        xlsx(&[
            ("B2", "Word"),
            ("C2", "Missed by"),
            ("B3", "island"),
            ("C3", "Tom"),
            ("B4", "castle"),
        ]),
        ods(&(island + &castle + &padding)),
    ];
    for file in files {
        assert_eq!(
            words_read(&poet_with_list("{noun}", file)),
            "island, castle"
        );
    }
}

fn cell(text: &str) -> String {
    format!("<tc>{}</tc>", paragraphs(text))
}

/// The rows are given as the XML of their cells.
fn table(rows: &[String]) -> String {
    format!("<tbl><tr>{}</tr></tbl>", rows.join("</tr><tr>"))
}

fn item(depth: usize, text: &str) -> String {
    let list = format!("<numPr><ilvl val='{depth}'/><numId val='1'/></numPr>");
    format!("<p><pPr>{list}</pPr><r><t>{text}</t></r></p>")
}

#[test]
fn a_word_document_is_read_by_its_own_structure() {
    let merged = format!(
        "<tc><tcPr><gridSpan val='2'/></tcPr>{}</tc>",
        paragraphs("Pupil")
    );
    let control = format!("<sdt><sdtContent>{}</sdtContent></sdt>", cell("barn"));
    let bold = |text| format!("<tc><p><r><rPr><b/></rPr><t>{text}</t></r></p></tc>");
    let inner = table(&[cell("barn") + &cell("hen")]);
    let hen = paragraphs("hen");
    let text_box = format!("<txbxContent>{}</txbxContent>", paragraphs("barn"));
    let prompt = format!(
        "<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{}</sdtContent></sdt>",
        paragraphs("type")
    );
    let bodies = [
        table(&[
            merged + &cell("Word"),
            cell("Rose") + &cell("Hill") + &cell("barn"),
            cell("Mark") + &cell("Wood") + &cell("hen"),
        ]),
        table(&[
            cell("Word") + &cell("Who"),
            control + &cell("Rose"),
            cell("hen") + &cell("Mark"),
        ]),
        table(&[bold("ar") + &bold("en"), cell("barn") + &cell("hen")]),
        table(&[format!("<tc>{inner}<p/></tc>")]),
        item(0, "barn") + &item(1, "shed") + &item(0, "hen"),
        format!(
            "<p><r><pict>{text_box}</pict><Fallback>{text_box}</Fallback></r><r><t>hen</t></r></p>"
        ),
        format!(
            "<p><r><ruby><rt><r><t>bahn</t></r></rt><rubyBase><r><t>barn</t></r></rubyBase></ruby></r></p>{hen}"
        ),
        prompt + &paragraphs("barn\nhen"),
    ];
    for body in bodies {
        assert_eq!(
            words_read(&poet_with_list("{noun}", docx(&body))),
            "barn, hen",
            "{body}"
        );
    }
}

#[test]
fn the_main_part_is_where_the_package_says_and_styles_head_and_hide() {
    let styles = "<styles><style styleId='H'><name val='heading 1'/></style>\
        <style styleId='Key'><rPr><vanish/></rPr></style>\
        <style styleId='Answer'><basedOn val='Key'/></style>\
        <style styleId='Loop'><basedOn val='Loop'/></style></styles>";
    let body = "<document><p><pPr><pStyle val='H'/></pPr><r><t>farm</t></r></p>\
        <p><pPr><pStyle val='Loop'/></pPr><r><t>barn</t></r></p>\
        <p><r><rPr><rStyle val='Answer'/></rPr><t>hen</t></r></p></document>";
    let file = zipped(&[
        ("_rels\\.rels", &link("officeDocument", "/text/main2.xml")),
        ("text\\main2.xml", body),
        ("text/_rels/main2.xml.rels", &link("styles", "../looks.xml")),
        ("looks.xml", styles),
    ]);
    let poet = poet_with_list("{noun}", file);
    assert_eq!(words_read(&poet), "barn");
    assert_has(
        &poet.notes_on_list()[0],
        "what is hidden in the file is not read",
    );
}

#[test]
fn a_workbook_is_read_wherever_its_parts_are_and_without_what_it_hides() {
    let value = |place, text| format!("<c r='{place}' t='inlineStr'><is><t>{text}</t></is></c>");
    let sheet = format!(
        "<worksheet><cols><col min='3' max='3' hidden='1'/></cols><sheetData>\
         <row r='1'>{}</row><row r='2'>{}{}{}</row><row r='3' hidden='1'>{}</row></sheetData>\
         <mergeCells><mergeCell ref='A1:B1'/></mergeCells></worksheet>",
        value("A1", "farm"),
        value("A2", "barn"),
        value("B2", "hen"),
        value("C2", "gate"),
        value("A3", "pear"),
    );
    let workbook = format!(
        "<workbook xmlns:r='{OFFICE}/officeDocument/2006/relationships'><sheets>\
         <sheet name='Autumn' sheetId='1' r:id='a'/></sheets></workbook>"
    );
    for (folder, slash) in [("xl", "/"), ("xl", "\\"), ("book", "/")] {
        let named = |name: &str| name.replace('/', slash);
        let file = zipped(&[
            (
                &named("_rels/.rels"),
                &link("officeDocument", &format!("{folder}/workbook.xml")),
            ),
            (&named(&format!("{folder}/workbook.xml")), &workbook),
            (
                &named(&format!("{folder}/_rels/workbook.xml.rels")),
                &link("worksheet", "worksheets/a.xml"),
            ),
            (&named(&format!("{folder}/worksheets/a.xml")), &sheet),
        ]);
        assert_eq!(
            words_read(&poet_with_list("{noun}", file)),
            "barn, hen",
            "{folder}{slash}"
        );
    }

    let hidden = ods_row(1, &[("pear", 1)]).replace(
        "<table:table-row",
        "<table:table-row table:visibility='collapse'",
    );
    let file = ods(&(hidden + &ods_row(1, &[("barn", 1)])));
    assert_eq!(words_read(&poet_with_list("{noun}", file)), "barn");
}

#[test]
fn only_the_first_sheet_is_read_and_a_word_is_placed_by_its_row() {
    let poet = poet_with_list("{noun}", xlsx(&[("A3", "island"), ("A5", "quickly")]));
    let notes = poet.notes_on_list();
    assert_has(&notes[0], "only the sheet \"Autumn\" is read");
    assert_has(&notes[1], "\"quickly\" (line 5)");
    let cover = refusal("--words", "w.xlsx", xlsx(&[("A1", "Term 1")]));
    assert_has(&cover, "only the sheet \"Autumn\" is read");
}

#[test]
fn a_template_is_the_text_that_is_on_the_page() {
    let split_by_word = "<p><pPr><tabs><tab/></tabs></pPr><r><t>One {no</t></r><r><t>un},</t></r>\
        <del><r><delText>gone</delText><t>gone</t></r></del>\
        <r><rPr><vanish/></rPr><t>hidden</t></r><r><br/><t>two &amp; three</t></r></p>";
    let files = [
        ("t.docx", docx(split_by_word)),
        (
            "t.xlsx",
            xlsx(&[("A1", "One {noun},"), ("A2", "two &amp; three")]),
        ),
    ];
    for (name, bytes) in files {
        let file = File::new(name, bytes);
        let poet = poet(&["--template", file.path(), "--fill", "egg"]);
        assert_eq!(poet.first(SEED).text(), "One egg,\ntwo & three", "{name}");
    }
}

#[test]
fn a_file_that_is_too_large_or_damaged_is_refused_by_name() {
    let whole = docx(&paragraphs("island"));
    let deep = "<p>".repeat(50_000) + &"</p>".repeat(50_000);
    let files = [
        (
            docx(&" ".repeat(33 << 20)),
            "holds more than 32 MiB when it is unpacked",
        ),
        (
            docx(&paragraphs(&"x".repeat(2 << 20))),
            "is larger than the limit of 1024 KiB",
        ),
        (
            xlsx(&[("A1", "a"), ("XFD1000000", "b")]),
            "spreads over more than",
        ),
        (
            ods(&ods_row(1_000_000, &[("a", 1024)])),
            "spreads over more than",
        ),
        (whole[..whole.len() / 2].to_vec(), "is damaged"),
        (docx("<p>"), "is damaged"),
        (docx(&deep), "has no words"),
        (zipped(&[("photo.jpg", "")]), "is not plain text, a .docx"),
        (b"%PDF-1.7".to_vec(), "is not plain text, a .docx"),
    ];
    for (bytes, cause) in files {
        assert_starts(&refusal("--words", "w", bytes), &format!("w: {cause}"));
    }
}
