//! What a Word document's styles make of a paragraph or a run: hidden, bold, a heading or an item.

use roxmltree::Node;
use rustc_hash::FxHashMap;

use super::outline::Role;
use super::xml::{attribute, child, elements, number};

/// A longer chain of styles is taken to go round in a circle.
const LONGEST_CHAIN: usize = 20;
/// The level in the outline that Word gives to plain text.
const BODY_LEVEL: usize = 9;

#[derive(Default)]
pub struct Styles<'a, 'b>(FxHashMap<&'a str, Node<'a, 'b>>);

impl<'a, 'b> Styles<'a, 'b> {
    pub fn of(root: Node<'a, 'b>) -> Self {
        let with_id = |style| Some((attribute(style, "styleId")?, style));
        Self(elements(root, "style").filter_map(with_id).collect())
    }

    /// Whether a run has a switch such as "b" on: by itself, by its style or by its paragraph's.
    pub fn is_on(&self, switch: &str, run: Node<'a, 'b>, paragraph: Node<'a, 'b>) -> bool {
        let mut sources = vec![run];
        sources.extend(self.chain(child(run, &["rPr", "rStyle"])));
        sources.extend(self.chain(child(paragraph, &["pPr", "pStyle"])));
        let setting = sources.iter().find_map(|&it| child(it, &["rPr", switch]));
        setting.is_some_and(is_switched_on)
    }

    pub fn role_of(&self, paragraph: Node<'a, 'b>) -> Role {
        let mut sources = vec![paragraph];
        sources.extend(self.chain(child(paragraph, &["pPr", "pStyle"])));
        let value = |path: &[&str]| {
            sources
                .iter()
                .find_map(|&it| number(child(it, path)?, "val"))
        };
        let name = sources.get(1).and_then(|&style| name_of(style));
        let name = name.unwrap_or("").to_lowercase();
        let is_in_outline = value(&["pPr", "outlineLvl"]).is_some_and(|level| level < BODY_LEVEL);
        if is_in_outline || name.starts_with("heading") || name.ends_with("title") {
            return Role::Heading;
        }
        if value(&["pPr", "numPr", "numId"]).unwrap_or(0) == 0 {
            return Role::Paragraph;
        }
        // "List Bullet 2" is a list of its own, which is drawn one step further in.
        let step = name.rsplit(' ').next().and_then(|it| it.parse().ok());
        let by_name = usize::saturating_sub(step.unwrap_or(1), 1);
        let depth = value(&["pPr", "numPr", "ilvl"]).unwrap_or(0).max(by_name);
        Role::Item { depth }
    }

    /// The style that is referred to, and then those that it is based on.
    fn chain(&self, reference: Option<Node<'a, 'b>>) -> Vec<Node<'a, 'b>> {
        let find = |reference: Option<Node>| self.0.get(attribute(reference?, "val")?).copied();
        let base = |&style: &Node<'a, 'b>| find(child(style, &["basedOn"]));
        let chain = std::iter::successors(find(reference), base);
        chain.take(LONGEST_CHAIN).collect()
    }
}

fn name_of<'a>(style: Node<'a, '_>) -> Option<&'a str> {
    attribute(child(style, &["name"])?, "val")
}

pub fn is_switched_on(setting: Node) -> bool {
    !matches!(attribute(setting, "val"), Some("0" | "false" | "off"))
}
