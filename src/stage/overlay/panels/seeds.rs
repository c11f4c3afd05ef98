//! F3: a sheet of seeds, to pick one from. The session lays their pictures over it.

use crate::chance::Seed;
use crate::nannou::prelude::{Rect, Vec2};
use crate::stage::context::{Button, Command, Look};
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState, Placed};
use crate::stage::overlay::seed_grid::SeedGrid;
use crate::stage::overlay::widgets::{GAP, Subject, Widget, close_button};

const SEEDS_A_SHEET: u32 = 12;
/// The card's title and its buttons take so much of its height.
const ABOVE: f32 = 58.0;
const BELOW: f32 = 70.0;

fn nth_seed(Seed(first): Seed, index: u32) -> Seed {
    Seed(first.wrapping_add(index.into()))
}

/// For a sketch whose page has this `shape`.
fn seed_grid(window: Rect, shape: Vec2) -> SeedGrid {
    let room = window.pad(GAP).pad_top(ABOVE).pad_bottom(BELOW);
    SeedGrid::fitting(
        SEEDS_A_SHEET,
        shape,
        Rect::from_xy_wh(room.xy(), room.wh().max(Vec2::ONE)),
    )
}

pub fn panel(info: &SketchInfo, state: &PanelState, first: Seed) -> Panel {
    let window = info.window.rect();
    let turn = |label, seed| Button::plain(label, Command::Seeds(Some(seed)));
    let footer = vec![
        close_button(),
        turn(
            "Earlier",
            Seed(first.0.saturating_sub(SEEDS_A_SHEET.into())),
        ),
        turn("Later", nth_seed(first, SEEDS_A_SHEET)),
    ];
    let mut card = Card::centred(info.stage.theme(), window, "Pick a seed", footer);
    card.room = window.pad(GAP);
    card.fills_room = true;
    let rows = card.rows();
    let mut panel = card.lay_out(&rows, state, None);

    let grid = seed_grid(window, info.own_size);
    let first_tile = panel.widgets.len();
    for index in 0..SEEDS_A_SHEET {
        let seed = nth_seed(first, index);
        let label = grid.label(index);
        let style = Look::Caption { height: label.h() };
        let button = Button::new(format!("Seed {}", seed.0), style, Command::PickSeed(seed));
        let whole = Rect::from_corners(grid.picture(index).top_left(), label.bottom_right());
        panel
            .widgets
            .push(Placed::on_every_page(whole, Widget::Button(button)));
        let picture = Widget::Preview(Subject::Seed(seed));
        panel
            .widgets
            .push(Placed::on_every_page(grid.picture(index), picture));
    }
    panel.focus = state.focus.or(Some(first_tile));
    panel
}
