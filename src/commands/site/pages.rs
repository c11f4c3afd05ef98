//! The HTML of the front page, and of each sketch's page.

use std::fs;
use std::path::Path;

use crate::commands::at;
use crate::commands::project::{Project, Sketch};
use crate::stage::Result;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

/// Puts each value in the place of its `{{name}}`, and looks for no names in the values.
fn filled(template: &str, values: &[(&str, &str)]) -> String {
    let fill = |part: &str| {
        let value = part.split_once("}}").and_then(|(name, rest)| {
            Some(format!(
                "{}{rest}",
                values.iter().find(|value| value.0 == name)?.1
            ))
        });
        value.unwrap_or_else(|| part.to_owned())
    };
    template.split("{{").map(fill).collect()
}

/// A sketch's title and its summary, as HTML. A summary such as "Hoppers, a game." has both.
fn described(sketch: &Sketch) -> (String, String) {
    let (name, summary) = (sketch.name.replace(['_', '-'], " "), sketch.summary());
    let own = summary
        .split_once(", ")
        .filter(|(title, _)| title.eq_ignore_ascii_case(&name));
    let html = |text: &str| {
        escaped(
            &text
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(text.chars().skip(1))
                .collect::<String>(),
        )
    };
    own.map_or_else(
        || (html(&name), html(&summary)),
        |(title, rest)| (html(title), html(rest)),
    )
}

pub fn front(sketches: &[&Sketch], out: &Path) -> String {
    let heading = |sketch: &Sketch| match sketch.path.parent() {
        Some(folder) if folder.ends_with("gallery") => "Gallery",
        Some(folder) if folder.ends_with("starters") => "Starters, to read and change",
        _ => "Play",
    };
    let card = |sketch: &&Sketch| {
        let (name, (title, summary)) = (escaped(&sketch.name), described(sketch));
        let has_picture = out.join(&sketch.name).join("picture.png").is_file();
        let picture = if has_picture {
            format!("<img src=\"{name}/picture.png\" alt=\"\" loading=\"lazy\">")
        } else {
            String::new()
        };
        format!(
            "<li><a href=\"{name}/\"><span class=\"picture\">{picture}</span><h3>{title}</h3><p>{summary}</p></a></li>\n"
        )
    };
    let section = |name: &str| {
        let cards: String = sketches
            .iter()
            .filter(|sketch| heading(sketch) == name)
            .map(card)
            .collect();
        if cards.is_empty() {
            cards
        } else {
            format!("<h2>{name}</h2>\n<ul class=\"cards\">\n{cards}</ul>\n")
        }
    };
    let sections = ["Play", "Gallery", "Starters, to read and change"]
        .map(section)
        .concat();
    filled(
        include_str!("../../../assets/web/front.html"),
        &[("sections", &sections)],
    )
}

pub fn sketch(project: &Project, sketch: &Sketch, build: &str, bytes: u64) -> Result<String> {
    let mut sources = String::new();
    for file in sketch.sources() {
        let line = |line: &str| match line.trim_start().starts_with("//") {
            true => format!("<i>{}</i>\n", escaped(line)),
            false => escaped(line) + "\n",
        };
        let code: String = fs::read_to_string(&file)
            .map_err(at(&file))?
            .lines()
            .map(line)
            .collect();
        let (name, open) = (
            file.strip_prefix(&project.folder).unwrap_or(&file),
            if file == sketch.path { " open" } else { "" },
        );
        sources += &format!(
            "<details{open}><summary>{}</summary><pre><code>{code}</code></pre></details>\n",
            escaped(&name.to_string_lossy())
        );
    }
    let (title, summary) = described(sketch);
    let values = [
        ("title", &*title),
        ("summary", &summary),
        ("build", build),
        ("bytes", &bytes.to_string()),
        ("sources", &sources),
    ];
    Ok(filled(
        include_str!("../../../assets/web/sketch.html"),
        &values,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_that_looks_like_a_page_stays_text() {
        let source = escaped("</pre><script>{{b}}&amp;");
        assert_eq!(
            filled("{{a}} {{b}}", &[("a", &source), ("b", "!")]),
            "&lt;/pre>&lt;script>{{b}}&amp;amp; !"
        );
    }
}
