//! Finds a window's controls by their names, and works them as a screen reader does.

use serde_json::{Value, json};

use super::Window;

const MOST_PAGES: usize = 20;

fn name_of(control: &Value) -> &str {
    control["name"].as_str().unwrap()
}

impl Window {
    /// Those of a panel come first.
    pub fn controls(&self) -> Vec<Value> {
        let lists = [&self.tree["panel"]["controls"], &self.tree["controls"]];
        lists
            .iter()
            .filter_map(|list| list.as_array())
            .flatten()
            .cloned()
            .collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.controls()
            .iter()
            .map(|control| name_of(control).to_owned())
            .collect()
    }

    /// The name of the control that has the keyboard.
    pub fn focused(&self) -> Option<String> {
        let mut controls = self.controls().into_iter();
        let focused = controls.find(|control| control["id"] == self.tree["focus"])?;
        Some(name_of(&focused).to_owned())
    }

    /// The control that has this name, or whose name goes on after a comma. It may be behind More.
    #[track_caller]
    pub fn control(&mut self, name: &str) -> Value {
        let is_it = |control: &&Value| {
            let rest = name_of(control).strip_prefix(name);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
        };
        for _ in 0..MOST_PAGES {
            let controls = self.controls();
            if let Some(control) = controls.iter().find(is_it) {
                return control.clone();
            }
            let is_in_front =
                |control: &&Value| self.tree["panel"].is_null() || control["id"][0] == "Panel";
            let is_more =
                |control: &&Value| name_of(control).starts_with("More") && control["on"] != true;
            let Some(more) = controls.iter().filter(is_in_front).find(is_more) else {
                break;
            };
            self.give(json!({"Control": [more["id"], "Press"]}));
        }
        panic!("no control {name} among {:?}", self.names());
    }

    #[track_caller]
    pub fn press_button(&mut self, name: &str) {
        let control = self.control(name);
        assert_eq!(control["is_enabled"], true, "{name}");
        self.give(json!({"Control": [control["id"], "Press"]}));
        self.settle();
    }

    /// The pixel in the middle of a control.
    pub fn middle_of(control: &Value) -> (u32, u32) {
        let [left, top, width, height]: [f64; 4] =
            serde_json::from_value(control["place"].clone()).unwrap();
        ((left + width / 2.0) as u32, (top + height / 2.0) as u32)
    }
}
