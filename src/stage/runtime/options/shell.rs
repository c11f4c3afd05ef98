//! Options as one line that a shell splits back into the same options.

/// For this computer's usual shell.
#[cfg(not(target_family = "wasm"))]
pub fn line(options: &[String]) -> String {
    if cfg!(windows) {
        joined(options, for_windows)
    } else {
        posix_line(options)
    }
}

pub fn posix_line(options: &[String]) -> String {
    joined(options, for_posix)
}

fn joined(options: &[String], quote: fn(&str) -> String) -> String {
    let mut words = Vec::new();
    for option in options {
        if needs_no_quotes(option) {
            words.push(option.clone());
        } else {
            words.push(quote(option));
        }
    }
    words.join(" ")
}

fn needs_no_quotes(option: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.,/=:".contains(letter);
    !option.is_empty() && option.chars().all(is_plain)
}

fn for_posix(option: &str) -> String {
    match shlex::try_quote(option) {
        Ok(quoted) => quoted.into_owned(),
        Err(_) => option.to_owned(),
    }
}

/// cmd.exe knows only double quotes, and looks for a %NAME% even inside them. The program then takes
/// backslashes as they are, except before a quote.
#[cfg(not(target_family = "wasm"))]
fn for_windows(option: &str) -> String {
    let mut quoted = "\"".to_owned();
    let mut backslashes = 0;
    let could_name_a_variable = option.matches('%').count() > 1;
    for letter in option.chars() {
        match letter {
            '"' => quoted += &format!("{}\"\"", "\\".repeat(backslashes)),
            '%' if could_name_a_variable => {
                quoted += &format!("{}\"^%\"", "\\".repeat(backslashes))
            }
            _ => quoted.push(letter),
        }
        backslashes = if letter == '\\' { backslashes + 1 } else { 0 };
    }
    format!("{quoted}{}\"", "\\".repeat(backslashes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_posix_line_gives_back_the_same_text() {
        let options = [
            "--moves",
            "3,7",
            "",
            "it's",
            "$(ls) `x` *",
            "a\"b\\",
            "~",
            "{a,b}",
            "café",
        ]
        .map(String::from);
        let line = posix_line(&options);
        assert!(line.starts_with("--moves 3,7 '' "));
        assert_eq!(shlex::split(&line).unwrap(), options);
    }

    #[test]
    fn cmd_gets_double_quotes_and_a_network_path_as_it_is() {
        let cases = [
            (
                r"\\school\class 4\words.txt",
                r#""\\school\class 4\words.txt""#,
            ),
            (r"C:\my words\", r#""C:\my words\\""#),
            (r#"it's "a" & b"#, r#""it's ""a"" & b""#),
            ("100% & more", r#""100% & more""#),
            ("%PATH%", r#"""^%"PATH"^%"""#),
        ];
        for (option, quoted) in cases {
            assert_eq!(for_windows(option), quoted);
        }
    }
}
