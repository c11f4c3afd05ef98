//! What `--print` and `--json` say of a run.

use super::state::Run;
use crate::stage::context::{Output, Result};

pub fn print(run: &Run, output: &mut Output) -> Result {
    match &run.program.functions.print {
        Some(print) => run
            .model
            .look(&run.stage, |model| print(&run.stage, model, output))?,
        None => print_settings(run, output)?,
    }
    output.flush()
}

fn print_settings(run: &Run, output: &mut Output) -> Result {
    let stage = &run.stage;
    let mut settings = vec![format!("seed {}", stage.seed.0)];
    for parameter in &stage.parameters {
        settings.push(format!(
            "{} {}",
            parameter.name,
            parameter.spell(&parameter.value)
        ));
    }
    let mut words = format!("{} with {}.", run.program.about.name, settings.join(", "));

    let mut json = serde_json::Map::new();
    for parameter in &stage.parameters {
        json.insert(parameter.name.to_owned(), parameter.json());
    }
    json.insert("seed".to_owned(), stage.seed.0.into());

    if run.pace().is_simulation() {
        words += &format!(" After {} steps.", stage.frame_count);
        json.entry("frame_count")
            .or_insert(stage.frame_count.into());
    }
    if let Some(status) = run.ask(|sketch| &sketch.status) {
        words += &format!(" {status}");
        json.entry("status").or_insert(status.into());
    }
    output.state(words, json)
}
