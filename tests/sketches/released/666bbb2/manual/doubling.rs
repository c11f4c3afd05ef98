use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Binding, Controls, Keys, Label, Sketch, Stage};

#[derive(Clone, Copy)]
enum Action {
    Double,
}

const KEYS: Keys<Action> = Keys(&[Binding::letter('d', Action::Double, "Double it")]);

fn main() -> std::process::ExitCode {
    Sketch::new("doubling", |_| 1_u64)
        .view(view)
        .shortcuts(KEYS, act)
        .controls(controls, act)
        // The changelog's upgrade step has been taken here: the model was a `History`, with `.undo`.
        .run()
}

fn view(stage: &Stage, model: &u64, draw: &Draw) {
    // A label shrinks to fit its box.
    Label::new(model, 120.0, stage.theme().ink).draw(draw, Rect::from_w_h(560.0, 150.0));
}

fn controls(_stage: &Stage, _model: &u64) -> Controls<Action> {
    let mut controls = Controls::default();
    controls.button(Rect::from_x_y_w_h(0.0, -200.0, 160.0, 44.0), "Double", Action::Double);
    controls
}

fn act(_stage: &Stage, model: &mut u64, action: Action) {
    match action {
        Action::Double => *model = model.saturating_mul(2),
    }
}
