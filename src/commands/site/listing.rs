//! A file of source as HTML, in syntax colours.

use std::fs;
use std::path::Path;

use rustc_lexer::{LiteralKind, TokenKind};

use super::html::escaped;
use crate::commands::messages::trouble_with;
use crate::commands::project::Project;
use crate::stage::Result;

const KEYWORDS: &str = "as break const continue crate dyn else enum false fn for if impl in let \
    loop match mod move mut pub ref return self static struct super trait true type use where while";

/// The file, which folds away under its name.
pub fn listing(project: &Project, file: &Path, is_open: bool) -> Result<String> {
    let source = fs::read_to_string(file).map_err(trouble_with(file))?;
    let code = coloured(&source);
    let name = file.strip_prefix(&project.folder).unwrap_or(file);
    let name = escaped(&name.to_string_lossy());
    let open = if is_open { " open" } else { "" };
    Ok(format!(
        "<details{open}><summary>{name}</summary>\
         <pre tabindex=\"0\"><code>{code}</code></pre></details>\n"
    ))
}

fn coloured(source: &str) -> String {
    let mut html = String::new();
    let mut rest = source;
    for token in rustc_lexer::tokenize(source) {
        let (text, after) = rest.split_at(token.len);
        match class_of(token.kind, text, after) {
            Some(class) => html += &format!("<span class={class}>{}</span>", escaped(text)),
            None => html += &escaped(text),
        }
        rest = after;
    }
    html
}

/// The class in style.css of a token, which has this `text` and the rest of the source `after` it.
fn class_of(kind: TokenKind, text: &str, after: &str) -> Option<&'static str> {
    match kind {
        TokenKind::LineComment | TokenKind::BlockComment { .. } => Some("comment"),
        TokenKind::Literal {
            kind: LiteralKind::Int { .. } | LiteralKind::Float { .. },
            ..
        } => Some("number"),
        TokenKind::Literal { .. } => Some("text"),
        TokenKind::Ident if KEYWORDS.split(' ').any(|word| word == text) => Some("keyword"),
        TokenKind::Ident if text.starts_with(char::is_uppercase) => Some("type"),
        TokenKind::Ident if after.starts_with('(') => Some("function"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_told_apart_and_stay_text() {
        let expected = "<span class=keyword>let</span> é = <span class=function>f</span>(\
            <span class=text>&quot;&lt;b> // é&quot;</span>, <span class=number>1.5</span>); \
            <span class=comment>// fn</span>";
        assert_eq!(coloured("let é = f(\"<b> // é\", 1.5); // fn"), expected);
    }
}
