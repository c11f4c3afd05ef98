//! A key that beeps. On Debian or Ubuntu it needs the packages libasound2-dev and pkg-config.
//!
//! cargo add rodio@0.23 --no-default-features --features playback

use std::time::Duration;

use rodio::source::{SineWave, Source};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
use sketchbook::prelude::*;

fn main() -> ExitCode {
    Sketch::new("beep", model)
        .view(view)
        .key_pressed(key_pressed)
        .run()
}

struct Model {
    /// It is opened for the first beep, so an export needs none. A computer may have none.
    speaker: Option<MixerDeviceSink>,
    beeps: u32,
}

fn model(_stage: &Stage) -> Model {
    Model {
        speaker: None,
        beeps: 0,
    }
}

fn view(_stage: &Stage, model: &Model, draw: &Draw) {
    draw.text(&format!("Press B. Beeps: {}", model.beeps))
        .font_size(24);
}

fn key_pressed(stage: &Stage, model: &mut Model, key: Key) {
    if key == Key::Char('b') {
        model.beeps += 1;
        if !stage.is_replaying() {
            beep(&mut model.speaker);
        }
    }
}

fn beep(speaker: &mut Option<MixerDeviceSink>) {
    if speaker.is_none() {
        *speaker = DeviceSinkBuilder::open_default_sink().ok();
    }
    if let Some(speaker) = speaker {
        speaker.log_on_drop(false);
        let tone = SineWave::new(440.0).take_duration(Duration::from_millis(150));
        speaker.mixer().add(tone.amplify(0.2));
    }
}
