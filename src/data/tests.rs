use std::fs;

use rand::RngExt;
use tempfile::NamedTempFile;

use super::*;
use crate::chance::Seed;

/// Under a title, a table with dates, a hidden row and a column of names. A second sheet follows.
const WORKBOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/data/rain.xlsx");

fn saved(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

fn numbers_in(table: &Table, column: &str) -> Result<Vec<f32>> {
    table.rows().map(|row| row.number(column)).collect()
}

fn sizes(text: &str) -> Result<Vec<f32>> {
    numbers_in(&Table::from_text(text)?, "size")
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T>, words: &str) {
    let message = outcome.err().expect("it was accepted").to_string();
    assert!(message.contains(words), "{message}");
}

/// A number of hundredths, as a spreadsheet with these marks writes it.
fn written(hundredths: i64, thousands: &str, decimal: char) -> String {
    let mut whole = (hundredths.abs() / 100).to_string();
    for place in (1..whole.len()).rev().skip(2).step_by(3) {
        whole.insert_str(place, thousands);
    }
    let sign = if hundredths < 0 { "-" } else { "" };
    format!("{sign}{whole}{decimal}{:02}", hundredths.abs() % 100)
}

#[test]
fn a_table_reads_the_same_from_any_country_and_from_its_own_link() {
    let countries = [
        (',', ",", '.'),
        (',', "", ','),
        (';', ".", ','),
        (';', "\u{202f}", ','),
        (';', "’", '.'),
        ('\t', ".", ','),
        ('\t', ",", '.'),
    ];
    let mut chance = Seed(1).chance(0);
    for (separator, thousands, decimal) in countries.repeat(20) {
        let mut text = format!("name{separator}size\r\n");
        let mut expected = Vec::new();
        for _ in 0..chance.random_range(1..6) {
            let most = 10_i64.pow(chance.random_range(1..11));
            let hundredths = chance.random_range(-most..most);
            let number = written(hundredths, thousands, decimal);
            text += &format!("\"a, b\"{separator}\"{number}\"\r\n");
            expected.push((hundredths as f64 / 100.0) as f32);
        }
        let file = saved(Vec::from_iter(
            text.encode_utf16().flat_map(u16::to_le_bytes),
        ));
        let table = Table::open(&file).unwrap();
        assert_eq!(numbers_in(&table, "size").unwrap(), expected, "{text}");
        assert_eq!(sizes(&table.whole_text()).unwrap(), expected, "{text}");
    }
}

#[test]
fn signs_and_units_are_understood() {
    let cells = [
        ("−1 234,5 €", -1234.5),
        ("-$3", -3.0),
        ("$-3", -3.0),
        ("($1,234.50)", -1234.5),
        ("+12%", 12.0),
        ("12,34,567", 1234567.0),
        ("1,5E-3", 0.0015),
        (".5", 0.5),
        ("0.125", 0.125),
    ];
    for (cell, number) in cells {
        assert_eq!(sizes(&format!("a\tsize\nx\t{cell}")).unwrap(), [number]);
    }
    for cell in [
        "NaN",
        "inf",
        "-",
        "$",
        "e",
        "1 2",
        "31.3.2024",
        "2024-03-31",
        "--1",
        "5 kg",
    ] {
        assert_refused(sizes(&format!("a\tsize\nx\t{cell}")), "is not a number");
    }
    assert_refused(sizes("size\n1e39"), "too large");
}

#[test]
fn three_decimals_or_a_thousand_is_settled_by_the_column_then_by_the_file_or_else_refused() {
    assert_eq!(sizes("a;size\nx;1.250\ny;2,5").unwrap(), [1250.0, 2.5]);
    assert_eq!(sizes("a;size\nx;1.250\ny;2.5").unwrap(), [1.25, 2.5]);
    assert_eq!(sizes("a;size\nx;1,250").unwrap(), [1.25]);
    assert_eq!(sizes("a,size\nx,1.250").unwrap(), [1.25]);
    assert_eq!(sizes("a,size\nx,\"1,250\"").unwrap(), [1250.0]);
    for text in [
        "a;size\nx;1.250",
        "a\tsize\nx\t1,250",
        "a,size\nx,1.250\ny,\"2,5\"",
    ] {
        assert_refused(sizes(text), "250\" under \"size\" could be");
    }
}

#[test]
fn the_headings_are_found_whatever_stands_round_them() {
    let texts = [
        "Our pets\n\nname,Size\nRex,1.5\n\nMia,2",
        ";;;\n;Our pets;;\n;name;size;\n;Rex;1,5;\n;Mia;2;",
        "sep=;\nname;size\nRex, a dog;1.5\nMia, a cat;2",
        "# Made, with care, today\n# of legs,size\n# 4,1.5\n4,2",
        ",size\nRex,1.5\nMia,2",
        "name,size\nRex,1.5\nname,size\nMia,2",
        "size\n1,5\n2",
        "size\n1.500\n2.000",
    ];
    for text in texts {
        assert_eq!(sizes(text).expect(text), [1.5, 2.0], "{text}");
    }
}

#[test]
fn an_error_in_a_table_names_the_line() {
    let tables = [
        (
            "a,size\n\"two\nlines\",1\n\nx,",
            "line 5: there is no number",
        ),
        (
            "Pets\na,b\nx,1",
            "line 2: no column is called \"size\"; there are \"a\", \"b\"",
        ),
        ("size,size\n1,2", "line 1: several columns"),
        (
            "a,size\nx,1,234\ny,2,345",
            "line 2: there are 3 cells under 2 headings",
        ),
        ("a,size\n\"x,1\ny,2\n", "line 2: a quotation mark"),
        ("\n", "is empty"),
    ];
    for (text, words) in tables {
        assert_refused(sizes(text), words);
    }
}

#[test]
fn a_workbook_is_read_and_published_without_what_it_hides() {
    let published = as_plain_text(WORKBOOK.as_ref()).unwrap();
    for private in ["Secret", "hidden", "My title"] {
        assert!(!published.contains(private), "{published}");
    }
    for table in [Table::open(WORKBOOK), Table::from_text(&published)] {
        let table = table.unwrap();
        assert_eq!(table.columns(), ["Day", "Rain", "Pupil"]);
        let days = Vec::from_iter(table.rows().map(|row| row.text("day").unwrap()));
        assert_eq!(days, ["2024-03-31", "2024-04-01 09:30:00", "09:05:00"]);
        assert_eq!(
            numbers_in(&table, "rain").unwrap(),
            [1.234, 100.0 / 3.0, 0.3]
        );
    }
    let table = Table::open(WORKBOOK).unwrap();
    assert_refused(numbers_in(&table, "pupil"), "rain.xlsx, line 4:");
    assert_refused(open_lines(WORKBOOK), "is a spreadsheet");
    let as_lesson = document::lines(WORKBOOK.as_ref(), MOST_BYTES);
    assert_refused(as_lesson.map_err(Error::input), "is a spreadsheet");
}

#[test]
fn any_text_is_a_table_or_an_error() {
    let pieces = [
        ",", ";", "\t", "\n", "\n", "\"", "1", "é", "# ", " ", ".", "size", "sep=", "\r",
    ];
    let mut chance = Seed(2).chance(0);
    let mut tables = 0;
    for _ in 0..5000 {
        let length = chance.random_range(0..14);
        let piece = |_| pieces[chance.random_range(0..pieces.len())];
        let text: String = (0..length).map(piece).collect();
        let Ok(table) = Table::from_text(&text) else {
            continue;
        };
        let again = Table::from_text(&table.whole_text()).expect(&text);
        assert_eq!(again.columns().len(), table.columns().len(), "{text:?}");
        tables += 1;
    }
    assert!(tables > 1000);
}

#[test]
fn lines_come_without_their_endings() {
    let file = saved(b"caf\xe9\r\n\r\n  plum\r\n");
    assert_eq!(open_lines(&file).unwrap(), ["café", "", "  plum"]);
    assert_refused(open_lines("no-such.txt"), "no-such.txt: cannot be read");
}

#[test]
fn json_gives_its_values_in_order_and_an_error_names_the_line() -> Result {
    let file = saved("\u{feff}{\"z\": true,\n\"stars\": [\n{\n\"size\": -2.5\n},\n\"Sol\"]}");
    let sky = Json::open(&file)?;
    let names = Vec::from_iter(sky.entries()?.iter().map(|(name, _)| name));
    assert_eq!(names, ["z", "stars"]);
    assert!(sky.get("z")?.is_true()?);
    let stars = sky.get("stars")?.list()?;
    assert_eq!(stars[0].get("size")?.number()?, -2.5);
    assert_eq!(stars[1].text()?, "Sol");

    assert_refused(
        sky.get("stars")?.number(),
        "line 2: the sketch wants a number",
    );
    assert_refused(
        stars[0].get("x"),
        "line 3: this object has no \"x\"; it has \"size\"",
    );
    assert_refused(stars[0].get("size")?.text(), "line 4:");
    assert_refused(stars[1].list(), "line 6:");
    for (text, words) in [
        ("[1,\n2\n3]", "line 3: this is not JSON"),
        ("1 2", "trailing"),
    ] {
        assert_refused(Json::open(saved(text)), words);
    }
    assert_refused(Json::open(saved("[".repeat(100_000))), "recursion limit");
    Ok(())
}
