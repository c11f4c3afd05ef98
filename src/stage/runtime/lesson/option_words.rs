//! Splits a scene's options into words as a shell would, after undoing what Word does to them.

const LONG_DASHES: [char; 3] = ['–', '—', '−'];
const JOINERS: [char; 2] = [',', '+'];
const OPENING_QUOTES: [char; 4] = ['“', '”', '„', '‘'];

/// `None` if a quotation mark is not closed.
pub fn split(line: &str, sketch: &str) -> Option<Vec<String>> {
    let words = shlex::split(&for_a_shell(line))?;
    Some(with_lists_joined(without_command(&words, sketch)))
}

/// What is inside straight quotes is left as it is.
fn for_a_shell(line: &str) -> String {
    let mut plain = String::new();
    let mut rest = line;
    while let Some(letter) = rest.chars().next() {
        let starts_word = plain.is_empty() || plain.ends_with([' ', '\t', '=']);
        let (spelled, after) = match letter {
            '\'' | '"' => straight_quotation(rest),
            '\\' => backslash(rest),
            _ if starts_word && OPENING_QUOTES.contains(&letter) => curly_quotation(rest),
            _ if starts_word && (LONG_DASHES.contains(&letter) || letter == '-') => dashes(rest),
            _ if letter.is_whitespace() => (" ".to_owned(), &rest[letter.len_utf8()..]),
            _ => first_letter(rest),
        };
        plain += &spelled;
        rest = after;
    }
    plain
}

// Each of these spells the start of `text` for a shell, and gives what is left of the text.

fn first_letter(text: &str) -> (String, &str) {
    let length = text.chars().next().map_or(0, char::len_utf8);
    (text[..length].to_owned(), &text[length..])
}

fn straight_quotation(text: &str) -> (String, &str) {
    let is_double = text.starts_with('"');
    let mut is_escaped = false;
    for (place, letter) in text.char_indices().skip(1) {
        if !is_escaped && text.starts_with(letter) {
            return (text[..=place].to_owned(), &text[place + 1..]);
        }
        is_escaped = is_double && letter == '\\' && !is_escaped;
    }
    (text.to_owned(), "")
}

/// The closing mark is the one that ends a word, since an apostrophe is the same sign.
fn curly_quotation(text: &str) -> (String, &str) {
    let (opening, inside) = first_letter(text);
    let closing: &[char] = if opening == "‘" {
        &['’']
    } else {
        &['”', '“', '"']
    };
    for (place, mark) in inside.match_indices(closing) {
        let after = &inside[place + mark.len()..];
        if after.is_empty() || after.starts_with(char::is_whitespace) {
            return (
                crate::stage::runtime::options::shell::posix_line(&[inside[..place].to_owned()]),
                after,
            );
        }
    }
    (opening, inside)
}

/// Before a letter or a digit it is part of a Windows path, as are two that start a network's.
fn backslash(text: &str) -> (String, &str) {
    let after = text.trim_start_matches('\\');
    let count = text.len() - after.len();
    let is_in_path = after.starts_with(char::is_alphanumeric);
    if is_in_path && count == 1 {
        return (r"\\".to_owned(), after);
    }
    let (escaped, after) = first_letter(&text[1..]);
    (format!(r"\{escaped}"), after)
}

/// Word makes one long dash of two short ones, and a capital of the name after it.
fn dashes(text: &str) -> (String, &str) {
    let after = text.trim_start_matches(|letter| LONG_DASHES.contains(&letter) || letter == '-');
    let dashes = &text[..text.len() - after.len()];
    let is_long_option =
        dashes != "-" && after.starts_with(|letter: char| letter.is_ascii_alphabetic());
    if is_long_option {
        return ("--".to_owned(), after);
    }
    let is_end_of_command = dashes != "-" && after.starts_with(' ');
    let spelled = if is_end_of_command { "--" } else { dashes };
    (spelled.to_owned(), after)
}

/// Leaves out `cargo run --example NAME --`, the program's own name, or a second `resume:`.
fn without_command<'a>(words: &'a [String], sketch: &str) -> &'a [String] {
    let Some(first) = words.first() else {
        return words;
    };
    if first == "cargo" {
        let end = words.iter().rposition(|word| word == "--");
        return &words[end.map_or(words.len(), |end| end + 1)..];
    }
    let program = first.rsplit(['/', '\\']).next().unwrap_or(first);
    if program.trim_end_matches(".exe") == sketch || first.eq_ignore_ascii_case("resume:") {
        return &words[1..];
    }
    words
}

/// `3, 4` is one value, and so is `T_F + T_F`.
fn with_lists_joined(words: &[String]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if continues_list(last, word) => last.push_str(word),
            _ => joined.push(word.clone()),
        }
    }
    joined
}

fn continues_list(last: &str, word: &str) -> bool {
    let is_value = !last.starts_with("--") || last.contains('=');
    is_value && !word.starts_with('-') && (last.ends_with(JOINERS) || word.starts_with(JOINERS))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn what_word_does_to_options_is_undone() {
        let cases: [(&str, &[&str]); 9] = [
            (
                "–level 1 —size 3, 4 ,5",
                &["--level", "1", "--size", "3,4,5"],
            ),
            ("--text “Our Trip.txt”", &["--text", "Our Trip.txt"]),
            ("--text ‘it’s here’ --x", &["--text", "it’s here", "--x"]),
            ("--text=“a b”", &["--text=a b"]),
            (r"--file Tales\one.txt", &["--file", r"Tales\one.txt"]),
            ("cargo run --example dots -- --seed 4", &["--seed", "4"]),
            ("cargo run –example dots – –seed 4", &["--seed", "4"]),
            (r"C:\bin\dots.exe --seed -4", &["--seed", "-4"]),
            ("--text '“kept” –as is'", &["--text", "“kept” –as is"]),
        ];
        for (line, words) in cases {
            assert_eq!(split(line, "dots").unwrap(), words, "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_value_that_we_quote_reads_back(value in r#"[a-c“”‘’–'"\\ ,=$#é]{0,12}"#) {
            let options = ["--text".to_owned(), value, "--seed".to_owned()];
            let line = crate::stage::runtime::options::shell::posix_line(&options);
            prop_assert_eq!(split(&line, "dots").unwrap(), options);
        }
    }
}
