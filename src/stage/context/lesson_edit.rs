//! What can be done to one's own lesson. Scenes count from 0.

/// What a teacher can write for a scene in the window.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneWords {
    pub title: String,
    pub question: String,
    pub answer: String,
    pub notes: String,
    pub steps: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonEdit {
    /// The state on the screen becomes the last scene.
    Add {
        title: String,
        question: String,
    },
    Reword(usize, Box<SceneWords>),
    /// The scene changes places with the one after it.
    Swap(usize),
    Remove(usize),
    /// Takes back the last edit.
    Undo,
}
