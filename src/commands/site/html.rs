//! Puts text into a page, where it stays text.

/// Puts each value in the place of its `{{name}}`, and looks for no names in the values. A name
/// with no value stays, to be filled later.
pub fn filled(template: &str, values: &[(&str, &str)]) -> String {
    let mut page = String::new();
    let mut rest = template;
    while let Some((before, inside)) = rest.split_once("{{")
        && let Some((name, after)) = inside.split_once("}}")
    {
        page += before;
        match values.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => page += value,
            None => page += &format!("{{{{{name}}}}}"),
        }
        rest = after;
    }
    page + rest
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    }
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
        .replace('{', "&#123;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_that_looks_like_a_page_stays_text() {
        let source = escaped("</pre><script>{{b}}&amp;");
        assert_eq!(
            filled(&filled("{{a}} {{b}}", &[("a", &source)]), &[("b", "!")]),
            "&lt;/pre>&lt;script>&#123;&#123;b}}&amp;amp; !"
        );
    }
}
