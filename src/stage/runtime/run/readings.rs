//! What a sketch finds out as it changes its model. The journal takes it down, and a replay gives
//! the same answers.

use super::state::Run;
use crate::files::user_files;
use crate::stage::context::{Room, Sense, Senses, Stage};
use crate::stage::runtime::journal::Entry;
use crate::theme::StoredTheme;

/// Parameters have no reading, as the journal has each turn of one.
const WITH_A_READING: [Sense; 6] = [
    Sense::Mouse,
    Sense::LastMouse,
    Sense::Held,
    Sense::Room,
    Sense::Theme,
    Sense::Playhead,
];

fn reading_of(sense: Sense, stage: &Stage) -> Option<Entry> {
    match sense {
        Sense::Mouse => Some(Entry::Mouse(stage.mouse)),
        Sense::LastMouse => Some(Entry::LastMouse(stage.last_mouse)),
        Sense::Held => Some(Entry::Held(
            stage.keys_down.clone(),
            stage.buttons_down.clone(),
        )),
        Sense::Room => Some(Entry::Room(Box::new(Room::of(stage)))),
        Sense::Theme => Some(Entry::Theme(StoredTheme::of(&stage.theme))),
        Sense::Playhead => Some(Entry::Playhead(stage.playhead)),
        Sense::Parameters => None,
    }
}

/// What each sense that has been used says now.
pub fn of_senses_used(stage: &Stage) -> Vec<Entry> {
    let used = stage.requests.senses_used.get();
    let senses = WITH_A_READING.into_iter().filter(|&sense| used.has(sense));
    senses
        .filter_map(|sense| reading_of(sense, stage))
        .collect()
}

/// Whether a sense would now give another answer than this `reading`.
pub fn has_changed(reading: &Entry, stage: &Stage) -> bool {
    let mut now = WITH_A_READING.iter().map(|&sense| reading_of(sense, stage));
    !now.any(|answer| answer.as_ref() == Some(reading))
}

/// Takes up a reading from the journal. `view` too sees the mouse and the keys of a replay.
pub fn play(run: &mut Run, reading: &Entry) {
    match reading {
        Entry::Taken(jobs) => {
            let mut due = run.stage.inbox.due.borrow_mut();
            return due.get_or_insert_default().extend(jobs);
        }
        Entry::Mouse(mouse) => run.stage.mouse = *mouse,
        Entry::LastMouse(mouse) => run.stage.last_mouse = *mouse,
        Entry::Held(keys, buttons) => {
            run.stage.keys_down = keys.clone();
            run.stage.buttons_down = buttons.clone();
        }
        _ => {}
    }
    run.journal.remember(reading);
}

/// Runs `change`, which calls the sketch. Gives what that found out that the journal does not have.
pub fn sensing<T>(run: &mut Run, change: impl FnOnce(&mut Run) -> T) -> (T, Vec<Entry>) {
    let room = Room::of(&run.stage);
    let theme = run.stage.theme.clone();
    let playhead = run.stage.playhead;
    let is_replaying = run.stage.is_replaying;
    if is_replaying {
        bring_back_the_room(run);
    }
    run.stage.requests.senses_used.set(Senses::default());
    run.stage.is_changing = true;
    let mut files = std::mem::take(&mut run.files_read);
    let outcome = user_files::noting_reads(&mut files, || change(run));
    run.files_read = files;
    run.stage.is_changing = false;

    let news = take_news(run);
    if is_replaying {
        room.put_on(&mut run.stage);
        run.stage.theme = theme;
        run.stage.playhead = playhead;
    }
    (outcome, news)
}

fn bring_back_the_room(run: &mut Run) {
    for reading in run.journal.readings() {
        match reading {
            Entry::Room(room) => room.put_on(&mut run.stage),
            Entry::Theme(theme) => theme.put_on(&mut run.stage.theme),
            Entry::Playhead(playhead) => run.stage.playhead = *playhead,
            _ => {}
        }
    }
}

fn take_news(run: &mut Run) -> Vec<Entry> {
    let stage = &run.stage;
    if stage.requests.senses_used.get().has(Sense::Parameters) {
        let names = stage.parameters.iter().map(|parameter| parameter.name);
        run.values_used.extend(names);
    }
    let taken = stage.inbox.taken.take();
    // While input is still to be played, the answers come from the journal itself.
    if !run.writes_journal() || run.input_ends().is_some() {
        return Vec::new();
    }
    let mut news = of_senses_used(stage);
    news.retain(|reading| run.journal.remember(reading));
    if let Some(jobs) = taken {
        // Even with no result yet, a replay has to know that it is not to take one.
        let is_first = run.journal.remember(&Entry::Taken(Vec::new()));
        if is_first || !jobs.is_empty() {
            news.push(Entry::Taken(jobs));
        }
    }
    news
}
