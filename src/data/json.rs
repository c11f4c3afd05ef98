//! JSON as a tree in which each value knows its line, so that an error can name it.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::{MOST_BYTES, choices, cited, error_at, numbers};
use crate::files::{stand_in, text_file, user_files};
use crate::stage::{Error, Result};

/// A JSON file, or any value within one.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// let sky = Json::open("sky.json")?;
/// for star in sky.get("stars")?.list()? {
///     println!("{}: {}", star.get("name")?.text()?, star.get("size")?.number()?);
/// }
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Json {
    file: Arc<str>,
    line: usize,
    value: Value,
}

#[derive(Clone, Debug)]
enum Value {
    Null,
    Truth(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Reads a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = &stand_in::file_for(path.as_ref());
        let text = text_file::read(path, MOST_BYTES)?;
        let json = parse(&path.display().to_string().into(), &text)?;
        user_files::share_as(path, move || text.clone().into_bytes());
        Ok(json)
    }

    /// What an object has under this name. Of two with the same name, it is the later.
    pub fn get(&self, name: &str) -> Result<&Self> {
        let entries = self.entries()?;
        if let Some((_, value)) = entries.iter().rfind(|(own, _)| own == name) {
            return Ok(value);
        }
        let names = choices(entries.iter().map(|(own, _)| own));
        let name = cited(name);
        Err(self.error(format!("this object has no {name}; it has {names}")))
    }

    /// The names and the values of an object, in the file's order.
    pub fn entries(&self) -> Result<&[(String, Self)]> {
        match &self.value {
            Value::Object(entries) => Ok(entries),
            _ => Err(self.is_not("an object in { }")),
        }
    }

    /// The items of a list.
    pub fn list(&self) -> Result<&[Self]> {
        match &self.value {
            Value::List(items) => Ok(items),
            _ => Err(self.is_not("a list in [ ]")),
        }
    }

    /// What stands between the quotation marks of a string.
    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.is_not("text in quotation marks")),
        }
    }

    /// A number, whole or not.
    pub fn number(&self) -> Result<f32> {
        let Value::Number(number) = self.value else {
            return Err(self.is_not("a number"));
        };
        let too_large = || self.error(format!("{number:e} is too large; use a larger unit"));
        numbers::narrowed(number).ok_or_else(too_large)
    }

    /// Which of `true` and `false` it is.
    pub fn is_true(&self) -> Result<bool> {
        match self.value {
            Value::Truth(truth) => Ok(truth),
            _ => Err(self.is_not("true or false")),
        }
    }

    fn is_not(&self, wanted: &str) -> Error {
        let found = match &self.value {
            Value::Null => "null".to_owned(),
            Value::Truth(truth) => truth.to_string(),
            Value::Number(number) => format!("the number {number}"),
            Value::Text(text) => format!("the text {}", cited(text)),
            Value::List(_) => "a list".to_owned(),
            Value::Object(_) => "an object".to_owned(),
        };
        self.error(format!("the sketch wants {wanted}, and here is {found}"))
    }

    fn error(&self, problem: String) -> Error {
        error_at(&self.file, self.line, problem)
    }
}

fn parse(file: &Arc<str>, text: &str) -> Result<Json> {
    let line = Cell::new(1);
    let mut parser = serde_json::Deserializer::from_reader(LineCounter {
        rest: text.as_bytes(),
        next_line: 1,
        line: &line,
    });
    let parsed = Builder { file, line: &line }.deserialize(&mut parser);
    let whole = parsed.and_then(|json| parser.end().map(|()| json));
    whole.map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let problem = format!("this is not JSON ({cause}); check the commas, quotes and brackets");
        error_at(file, line.get(), problem)
    })
}

/// Hands the parser one byte at a time.
struct LineCounter<'a> {
    rest: &'a [u8],
    next_line: usize,
    /// The line of the last byte that was not a space.
    line: &'a Cell<usize>,
}

impl Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(place), [byte, rest @ ..]) = (buffer.first_mut(), self.rest) else {
            return Ok(0);
        };
        *place = *byte;
        self.rest = rest;
        if *byte == b'\n' {
            self.next_line += 1;
        } else if !byte.is_ascii_whitespace() {
            self.line.set(self.next_line);
        }
        Ok(1)
    }
}

/// Makes a [`Json`] of each value that the parser finds.
#[derive(Clone, Copy)]
struct Builder<'a> {
    file: &'a Arc<str>,
    line: &'a Cell<usize>,
}

impl Builder<'_> {
    fn here(self, value: Value) -> Json {
        self.on_line(self.line.get(), value)
    }

    fn on_line(self, line: usize, value: Value) -> Json {
        let file = self.file.clone();
        Json { file, line, value }
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Json;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Json, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(self.here(Value::Null))
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Json, E> {
        Ok(self.here(Value::Truth(truth)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(self.here(Value::Number(number as f64)))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(self.here(Value::Number(number as f64)))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(self.here(Value::Number(number)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(self.here(Value::Text(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let first_line = self.line.get();
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(self.on_line(first_line, Value::List(items)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let first_line = self.line.get();
        let mut entries = Vec::new();
        while let Some(name) = object.next_key()? {
            entries.push((name, object.next_value_seed(self)?));
        }
        Ok(self.on_line(first_line, Value::Object(entries)))
    }
}
