//! Why a sketch is asked to spell out its state.

/// What the options that a sketch spells out are wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose<'a> {
    /// The resume line, `--continue` and a lesson's scene: the whole state.
    Resume,
    /// A link for pupils: where they should start, with any answer covered.
    Link,
    /// A link to the screen as it stands, with any answer covered.
    LinkToScreen,
    /// A file is being opened for the option of this name, which the stage will add. Leave out
    /// whatever the file should change.
    Opening(&'a str),
}

/// Which state F4 shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedState {
    Start,
    Screen,
}

impl SharedState {
    pub fn purpose(self) -> Purpose<'static> {
        match self {
            Self::Start => Purpose::Link,
            Self::Screen => Purpose::LinkToScreen,
        }
    }
}
