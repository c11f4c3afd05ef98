//! Whether a sketch's page can do without Bevy's engine, which is over a quarter of the download.
//!
//! Only nannou's paths, meshes, text and materials need it. The linker keeps just the functions that
//! a sketch can reach, from any file or crate, so the names in its module tell whether it draws one.

/// Every module has this one, unless its names have been stripped.
const ALWAYS_CALLED: &str = "new";
/// These methods of `Draw` are not generic, so each stays a function of nannou's own.
const FOR_THE_ENGINE: [&str; 9] = [
    "path",
    "polygon",
    "polyline",
    "mesh",
    "text",
    "blend",
    "color_blend",
    "alpha_blend",
    "polygon_mode",
];
/// A shape's `base_color` is generic, and may leave no name. It does leave this warning of nannou's.
const IN_A_CHANGE_OF_MATERIAL: &str = "`map_shader_model`: the active shader model";

/// Reads a `module` that was built without the engine.
pub fn needs_engine(module: &[u8]) -> bool {
    let text = String::from_utf8_lossy(module);
    // The compiler writes each part of a name after its length.
    let calls = |method: &str| text.contains(&format!("4Draw{}{method}", method.len()));
    !calls(ALWAYS_CALLED)
        || FOR_THE_ENGINE.into_iter().any(calls)
        || text.contains(IN_A_CHANGE_OF_MATERIAL)
}
