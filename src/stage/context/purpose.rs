//! Why a sketch is asked to spell out its state.

/// What the options that a sketch spells out are wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose<'a> {
    /// The resume line, `--continue` and a lesson's scene: the whole state.
    Resume,
    /// A link or a page's address, which anyone may read: the same, with no answer spelled out.
    /// How much of it pupils get is the stage's affair.
    Link,
    /// A file is being opened for the option of this name, which the stage will add. Leave out
    /// whatever the file should change.
    Opening(&'a str),
}

/// What F4 shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedState {
    /// The task as it was set.
    Task,
    /// That, and all that has been done with it.
    WithWork,
}
