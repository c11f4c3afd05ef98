//! What the player is told after a right guess.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::wording::counted;

const CORRECT: &str = "Correct!";
const KNOWS_PATTERN: &str = "You know the whole pattern!";

/// The contents of the alert box.
///
/// In JSON it is `{"text":"Correct! ...","incorrect":0,"total":1,"knows_pattern":false}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alert {
    /// The wrong guesses just before this right one.
    pub incorrect: u64,
    /// All the guesses since New Pattern or Reset, this one included.
    pub total: u64,
    /// Whether as many guesses in a row are right as the pattern has jumps.
    pub knows_pattern: bool,
    /// Whether a hint had been used when the guess was made.
    pub hints_used: bool,
}

impl Alert {
    /// The praise, as a heading.
    pub fn heading(&self) -> String {
        if self.knows_pattern {
            format!("{CORRECT} {KNOWS_PATTERN}")
        } else {
            CORRECT.to_owned()
        }
    }

    /// The sentences under the heading.
    pub fn body(&self) -> String {
        let total = counted(self.total, "guess", "guesses");
        format!("{}, and {total} in all. {}", self.misses(), self.hints())
    }

    fn misses(&self) -> String {
        let wrong = counted(self.incorrect, "wrong guess", "wrong guesses");
        let is_first_right_guess = self.total == self.incorrect + 1;
        let when = if is_first_right_guess {
            "before this one"
        } else {
            "since your last right one"
        };
        format!("You made {wrong} {when}")
    }

    fn hints(&self) -> &'static str {
        if self.hints_used {
            "You used a hint."
        } else {
            "You used no hints."
        }
    }

    /// All of it in one line, as it is printed.
    pub fn text(&self) -> String {
        let total = counted(self.total, "guess", "guesses");
        let misses = self.misses();
        let counts = format!("{misses}. You have made {total} in total with this pattern.");
        let mut parts = vec![CORRECT, &counts];
        if self.knows_pattern {
            parts.push(KNOWS_PATTERN);
        }
        parts.push(self.hints());
        parts.join(" ")
    }
}

impl Serialize for Alert {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Alert", 4)?;
        object.serialize_field("text", &self.text())?;
        object.serialize_field("incorrect", &self.incorrect)?;
        object.serialize_field("total", &self.total)?;
        object.serialize_field("knows_pattern", &self.knows_pattern)?;
        object.end()
    }
}
