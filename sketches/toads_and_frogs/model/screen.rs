//! What the window can show.

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Play,
    SetUp,
    Table,
    Analysis(Diagram),
    /// Explains the value of the game, or the length of the puzzle.
    Why,
    /// Every position that can follow, with the values filled in from the leaves.
    ValueTree,
    Worksheet(Sheet),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Blank,
    AnswerKey,
}

impl Sheet {
    /// The option that shows it.
    pub fn option(self) -> &'static str {
        match self {
            Self::Blank => "--worksheet",
            Self::AnswerKey => "--answer-key",
        }
    }
}

impl Screen {
    pub const ANALYSIS: Self = Self::Analysis(Diagram::Both);

    pub fn is_analysis(self) -> bool {
        matches!(self, Self::Analysis(_))
    }

    pub fn is_worksheet(self) -> bool {
        matches!(self, Self::Worksheet(_))
    }

    /// Whether the two are one screen, whatever diagram it has.
    pub fn is_like(self, other: Self) -> bool {
        self == other || (self.is_analysis() && other.is_analysis())
    }
}

/// Which pictures the analysis has under the board.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Diagram {
    Both,
    Stack,
    Tree,
}

impl Diagram {
    pub fn next(self) -> Self {
        match self {
            Self::Both => Self::Stack,
            Self::Stack => Self::Tree,
            Self::Tree => Self::Both,
        }
    }
}

/// A box that opens over the screen.
#[derive(Clone, Copy)]
pub enum Menu {
    Players,
    Positions,
    Compare,
    Formula,
}

/// Which values wait behind a question mark until the teacher asks.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Hidden {
    /// Every value
    All,
    /// The value of the whole, but not those of its rows and options
    Total,
    /// No value
    Nothing,
}

impl Hidden {
    pub fn hides_parts(self) -> bool {
        self == Self::All
    }

    pub fn hides_total(self) -> bool {
        self != Self::Nothing
    }
}

/// What the Why page of a solved puzzle shows, one press after another.
#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    /// Each toad passes each frog.
    Hops,
    /// Each piece has so far to go, and steps cover what hops do not.
    Steps,
    AnyNumber,
    AHundred,
}

impl Argument {
    pub const ALL: [Self; 4] = [Self::Hops, Self::Steps, Self::AnyNumber, Self::AHundred];
}
