//! What a sketch's functions are given, and what they give back. It is all plain data.

mod about;
mod command;
mod controls;
mod dialog;
mod error;
mod event;
mod focus;
mod keys;
mod noise;
mod output;
mod page;
mod page_size;
mod param;
mod parameter;
mod purpose;
mod services;
mod stage;
mod warnings;

pub use about::{About, Motion};
pub use command::{Command, LATER_KEYS, STAGE_KEYS, Travel};
pub use controls::{ActionId, Button, ControlList, Controls, Look, Setting};
pub use dialog::{Answer, Dialog, DialogContent, DialogKind};
pub use error::{Error, Result};
pub use event::{Event, PointerButton};
pub use focus::{next_stop, stop_towards};
pub use keys::{Binding, Key, KeyRow, Keys};
pub use noise::Noise;
pub use output::{Format, Output};
pub use page::Page;
pub use page_size::PageSize;
pub use param::{Number, Param};
pub use parameter::{Parameter, Range, Value, as_label};
pub use purpose::Purpose;
pub use services::{Job, Services, Task, Worker};
pub use stage::{Medium, Printing, Stage};
pub use warnings::{take_warnings, warn};
