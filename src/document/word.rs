//! The text of a Word document: its paragraphs and its tables.

use roxmltree::{Document, Node};

use super::archive::damaged;
use super::text::TextBuilder;
use crate::text_file::Problem;

/// Text inside these is not on the page: it was deleted, moved or hidden, or is a second copy.
const UNSEEN: &[&str] = &["del", "moveFrom", "Fallback", "pPr"];

pub fn read(xml: &str, text: &mut TextBuilder) -> Result<(), Problem> {
    let document = Document::parse(xml).map_err(damaged)?;
    // The next node to read is the last.
    let mut waiting = vec![document.root()];
    while let Some(node) = waiting.pop() {
        match name(node) {
            "p" => text.add_row(&[text_in(node)])?,
            "tr" => {
                let cells = node.children().filter(|&child| name(child) == "tc");
                let cells: Vec<String> = cells.map(text_in).collect();
                text.add_row(&cells)?;
            }
            _ if is_unseen(node) => {}
            _ => waiting.extend(node.children().rev()),
        }
    }
    Ok(())
}

/// All the text under a node, with a line for each paragraph.
fn text_in(top: Node) -> String {
    let mut text = String::new();
    let mut has_paragraph = false;
    let mut waiting = vec![top];
    while let Some(node) = waiting.pop() {
        match name(node) {
            "t" => text += node.text().unwrap_or(""),
            "tab" => text.push('\t'),
            "br" | "cr" => text.push('\n'),
            "noBreakHyphen" => text.push('-'),
            "p" if has_paragraph => text.push('\n'),
            "p" => has_paragraph = true,
            _ => {}
        }
        if !is_unseen(node) {
            waiting.extend(node.children().rev());
        }
    }
    text
}

fn is_unseen(node: Node) -> bool {
    if name(node) != "r" {
        return UNSEEN.contains(&name(node));
    }
    let style = node.children().find(|&child| name(child) == "rPr");
    style.is_some_and(|style| style.children().any(hides_text))
}

fn hides_text(property: Node) -> bool {
    let mut values = property.attributes().map(|attribute| attribute.value());
    name(property) == "vanish" && !values.any(|value| value == "0" || value == "false")
}

fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}
