//! Looks into the XML of an office file by local names, as programs differ in their prefixes.

use roxmltree::{Document, Node};

use super::archive::damaged;
use crate::files::text_file::Problem;

pub fn parse(text: &str) -> Result<Document<'_>, Problem> {
    Document::parse(text).map_err(damaged)
}

pub fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let found = node.attributes().find(|it| it.name() == name);
    found.map(|it| it.value())
}

pub fn number(node: Node, name: &str) -> Option<usize> {
    attribute(node, name)?.parse().ok()
}

/// The element that is reached from `top` through children of these names.
pub fn child<'a, 'b>(top: Node<'a, 'b>, path: &[&str]) -> Option<Node<'a, 'b>> {
    let mut node = top;
    for step in path {
        node = node.children().find(|&it| name(it) == *step)?;
    }
    Some(node)
}

pub fn elements<'a, 'b>(top: Node<'a, 'b>, wanted: &'a str) -> impl Iterator<Item = Node<'a, 'b>> {
    top.descendants().filter(move |&node| name(node) == wanted)
}
