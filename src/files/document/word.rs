//! The paragraphs and the tables of a Word document, as they are on the page.

use roxmltree::Node;

use super::archive::Archive;
use super::outline::{Cell, Outline, Role};
use super::word_styles::{Styles, is_switched_on};
use super::xml::{self, child, name, number};
use crate::files::text_file::Problem;

/// Text inside these is not on the page: it was deleted or moved, or is a second copy.
const UNSEEN: &[&str] = &["del", "moveFrom", "Fallback", "pPr", "rt"];
const BLOCKS: &[&str] = &["p", "tbl"];
const TEXT_BOX: &str = "txbxContent";
/// How far tables and text boxes are followed into each other.
const DEEPEST: usize = 32;
/// Word allows a table 63 columns.
const WIDEST_SPAN: usize = 64;

/// `root` is the element of the document's `main` part.
pub fn read(
    root: Node,
    main: &str,
    archive: &mut Archive,
    outline: &mut Outline,
) -> Result<(), Problem> {
    let part = archive.part_of_kind(main, "styles")?;
    let text = archive.text_of(&part.unwrap_or_default())?;
    let tree = text.as_deref().map(xml::parse).transpose()?;
    let styles = tree.as_ref().map(|tree| Styles::of(tree.root()));
    let mut reader = Reader {
        styles: styles.unwrap_or_default(),
        outline,
        tables: 0,
    };
    reader.read_blocks(outermost(root, BLOCKS), 0)
}

struct Reader<'a, 'b, 'c> {
    styles: Styles<'a, 'b>,
    outline: &'c mut Outline,
    tables: usize,
}

/// A row of a table, before it is known whether it is a header.
struct Row {
    cells: Vec<Cell>,
    repeats_on_each_page: bool,
    is_bold: bool,
}

impl<'a, 'b> Reader<'a, 'b, '_> {
    fn read_blocks(&mut self, blocks: Vec<Node<'a, 'b>>, depth: usize) -> Result<(), Problem> {
        if depth > DEEPEST {
            return Err(Problem::Damaged("it is nested too deeply".to_owned()));
        }
        for block in blocks {
            if name(block) == "tbl" {
                let inner_blocks = self.read_table(block)?;
                self.read_blocks(inner_blocks, depth + 1)?;
                continue;
            }
            self.read_blocks(in_text_boxes(block), depth + 1)?;
            let role = self.styles.role_of(block);
            for line in self.text_of(block).split('\n') {
                self.outline.add(role, 0, vec![Cell::new(0, line)])?;
            }
        }
        Ok(())
    }

    /// Returns the tables and the text boxes that are inside it, which are read after it.
    fn read_table(&mut self, table: Node<'a, 'b>) -> Result<Vec<Node<'a, 'b>>, Problem> {
        let mut inner_blocks = Vec::new();
        let mut rows = Vec::new();
        for row in outermost(table, &["tr"]) {
            if has_switch(row, "hidden") {
                self.outline.has_hidden_text = true;
            } else if !has_switch(row, "del") {
                rows.push(self.read_row(row, &mut inner_blocks));
            }
        }
        self.tables += 1;
        // Rows in bold head the table only if they are at its top, and the others are not.
        let bold_at_top = rows.iter().take_while(|row| row.is_bold).count();
        let has_plain_body = rows[bold_at_top..].iter().any(|row| !row.cells.is_empty());
        for (index, row) in rows.into_iter().enumerate() {
            let is_header = row.repeats_on_each_page || (has_plain_body && index < bold_at_top);
            let role = if is_header {
                Role::HeaderRow
            } else {
                Role::Row
            };
            self.outline.add(role, self.tables, row.cells)?;
        }
        Ok(inner_blocks)
    }

    fn read_row(&mut self, node: Node<'a, 'b>, inner_blocks: &mut Vec<Node<'a, 'b>>) -> Row {
        let mut row = Row {
            cells: Vec::new(),
            repeats_on_each_page: has_switch(node, "tblHeader"),
            is_bold: true,
        };
        let mut column = columns_at(node, &["trPr", "gridBefore"]).unwrap_or(0);
        for cell in outermost(node, &["tc"]) {
            let mut paragraphs = Vec::new();
            for block in outermost(cell, BLOCKS) {
                if name(block) == "tbl" {
                    inner_blocks.push(block);
                    continue;
                }
                inner_blocks.extend(in_text_boxes(block));
                paragraphs.push(self.text_of(block));
                row.is_bold &= self.is_bold(block);
            }
            let span = columns_at(cell, &["tcPr", "gridSpan"]).unwrap_or(1).max(1);
            let text = paragraphs.join("\n").trim_end().to_owned();
            if !text.is_empty() {
                row.cells.push(Cell { column, span, text });
            }
            column += span;
        }
        row
    }

    fn text_of(&mut self, paragraph: Node<'a, 'b>) -> String {
        let mut text = String::new();
        for (run, piece) in pieces_of(paragraph) {
            if self.styles.is_on("vanish", run, paragraph) {
                self.outline.has_hidden_text = true;
            } else {
                text += piece;
            }
        }
        text
    }

    fn is_bold(&self, paragraph: Node<'a, 'b>) -> bool {
        let mut pieces = pieces_of(paragraph).into_iter();
        pieces.all(|(run, piece)| piece.trim().is_empty() || self.styles.is_on("b", run, paragraph))
    }
}

/// Each piece of a paragraph's own text, with the run that it is in.
fn pieces_of<'a, 'b>(paragraph: Node<'a, 'b>) -> Vec<(Node<'a, 'b>, &'a str)> {
    let mut pieces = Vec::new();
    for node in outermost(
        paragraph,
        &["t", "tab", "br", "cr", "noBreakHyphen", TEXT_BOX],
    ) {
        let piece = match name(node) {
            "t" => node.text().unwrap_or(""),
            "tab" => "\t",
            "br" | "cr" => "\n",
            "noBreakHyphen" => "-",
            _ => continue,
        };
        pieces.push((node.parent().unwrap_or(paragraph), piece));
    }
    pieces
}

fn in_text_boxes<'a, 'b>(paragraph: Node<'a, 'b>) -> Vec<Node<'a, 'b>> {
    let boxes = outermost(paragraph, &[TEXT_BOX]).into_iter();
    boxes.flat_map(|it| outermost(it, BLOCKS)).collect()
}

/// The elements of these names under `top`, through whatever wraps them, such as a content control.
fn outermost<'a, 'b>(top: Node<'a, 'b>, names: &[&str]) -> Vec<Node<'a, 'b>> {
    let mut found = Vec::new();
    // The next node to look at is the last.
    let mut waiting: Vec<Node> = top.children().rev().collect();
    while let Some(node) = waiting.pop() {
        if names.contains(&name(node)) {
            found.push(node);
        } else if !is_unseen(node) {
            waiting.extend(node.children().rev());
        }
    }
    found
}

fn is_unseen(node: Node) -> bool {
    let prompt = child(node, &["sdtPr", "showingPlcHdr"]);
    // An empty control around a cell still takes up its column.
    let is_prompt =
        prompt.is_some_and(is_switched_on) && child(node, &["sdtContent", "tc"]).is_none();
    is_prompt || UNSEEN.contains(&name(node))
}

fn has_switch(row: Node, switch: &str) -> bool {
    child(row, &["trPr", switch]).is_some_and(is_switched_on)
}

fn columns_at(node: Node, path: &[&str]) -> Option<usize> {
    Some(number(child(node, path)?, "val")?.min(WIDEST_SPAN))
}
