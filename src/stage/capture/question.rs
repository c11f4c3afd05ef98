//! What only the headless app can read, and what it gives back.

use bevy::asset::UntypedAssetId;
use rustc_hash::FxHashMap;

use super::materials::Material;
use super::meshes::MeshQuestion;
use super::paths::PathQuestion;
use super::texts::TextQuestion;
use crate::stage::scene::Shape;

pub enum Question {
    Path(PathQuestion),
    Mesh(MeshQuestion),
    Text(TextQuestion),
}

#[derive(Default)]
pub struct Answers {
    /// For each question, in order.
    pub shapes: Vec<Vec<Shape>>,
    pub materials: FxHashMap<UntypedAssetId, Material>,
}
