//! What a sketch's functions are given, and what they give back. It is all plain data.

mod about;
mod command;
mod controls;
mod dialog;
mod error;
mod event;
mod focus;
mod job;
mod keys;
mod output;
mod page;
mod param;
mod stage;

pub use about::About;
pub use command::{Command, LOOP_KEYS, STAGE_KEYS, Travel};
pub use controls::{ActionId, Button, ControlList, Controls, Look, Setting};
pub use dialog::{Answer, Dialog, DialogContent, DialogKind};
pub use error::{Error, Result};
pub use event::Event;
pub use focus::{next_stop, stop_towards};
pub use job::{Background, Job, Worker};
pub use keys::{Binding, Key, KeyRow, Keys};
pub use output::{Format, Output};
pub use page::Page;
pub use param::{Number, Param, Parameter, Range, Value};
pub use stage::{Medium, Stage};
