//! What the stage does for each of its commands.

use std::path::{Path, PathBuf};

use super::hands::BUTTON_CODE;
use super::presentation::Presentation;
use super::{earlier_work, own_lesson};
use crate::files::user_files;
use crate::stage::context::{
    ClassroomStage, Command, Event, FileKind, Mark, Purpose, Removal, Result, SharedState, Travel,
    Value,
};
use crate::stage::overlay::{QrCode, Reach, Reply, SharedLink, StagePanel};
use crate::stage::runtime::journal::Entry;
use crate::stage::runtime::lesson::Lesson;
use crate::stage::runtime::link::for_pupils;
use crate::stage::runtime::messages::{Effect, FileRequest, RecordUse};
use crate::stage::runtime::options::StageOption;
use crate::stage::runtime::run::{playing, spelling};
use crate::stage::runtime::work::Work;
use crate::stage::runtime::work::opening_files::{self, Uses};

const NO_SITE: &str =
    "A QR code needs the sketches on the web. Run: cargo run -- serve --class, or give --site URL.";
const OWN_COMPUTER: [&str; 2] = ["//127.", "//localhost"];

/// Returns whether the input goes on to what is under the overlay.
pub fn follow(shown: &mut Presentation, reply: Reply) -> bool {
    for command in reply.commands {
        carry_out(shown, command);
    }
    reply.passes
}

pub fn carry_out(shown: &mut Presentation, command: Command) {
    shown.tell_hands();
    if command.changes_the_run() && !shown.is_sketch_listening() {
        return;
    }
    if has_to_wait(shown, &command) {
        return shown.waiting.push(command);
    }
    let run = &mut shown.work.run;
    match command {
        Command::Act(action, answer) => {
            playing::apply(run, Entry::Act(action, answer));
        }
        Command::InPanel(wanted) => {
            let reply = shown.on_overlay(|overlay, info| overlay.respond(info, wanted));
            follow(shown, reply);
        }
        Command::Travel(Travel::Back) => go_back(shown),
        Command::Travel(travel) => go(shown, travel, |work| work.travel(travel)),
        Command::Next => go_on(shown),
        Command::Play => playing::play_or_pause(run),
        Command::Step => {
            run.is_paused = true;
            let next = playing::next_tick(run);
            shown.advance_to(next);
        }
        Command::SetParameter(index, value) => playing::set_parameter(run, index, value),
        Command::ResetParameters => reset_parameters(&mut shown.work),
        Command::SetSeed(seed) => {
            shown.overlay.show_seed(seed);
            let change = shown.work.set_seed(seed);
            shown.take_up(change);
        }
        Command::Seeds(None) => shown.overlay.toggle(StagePanel::Seeds(run.last_seed())),
        Command::Seeds(Some(first)) => shown.overlay.turn_to(StagePanel::Seeds(first)),
        Command::PickSeed(seed) => {
            shown.overlay.close_panel();
            carry_out(shown, Command::SetSeed(seed));
        }
        Command::SetTheme(choice) => {
            run.stage.theme_choice = choice;
            shown.read_theme();
        }
        Command::ToggleAnimation => run.stage.animates = !run.stage.animates,
        Command::Open { option, file } => open(shown, &option, &file),
        Command::Help => shown.overlay.toggle(StagePanel::Help),
        Command::Settings => shown.overlay.toggle(StagePanel::Settings),
        Command::Share(state) => share(shown, state),
        Command::SaveForPupils(state) => match for_pupils::with_lesson(&shown.work, state) {
            Ok(fragment) => close_and_request(shown, FileRequest::SavePage(fragment)),
            Err(error) => shown.overlay.tell(error),
        },
        Command::StartLesson(name) => {
            let option = opening_files::name_of(run, StageOption::Lesson);
            open(shown, &option, name.as_ref());
        }
        Command::LeaveForm => {
            if let Some(form) = run.controls().dialog
                && form.problem.is_none()
            {
                carry_out(shown, form.close.command());
            }
        }
        Command::HoldKey(key) => {
            shown.keyboard.press(BUTTON_CODE, key);
            shown.deliver(Event::KeyPressed(key));
        }
        Command::ToggleKeyboard => shown.has_keyboard_up = !shown.has_keyboard_up,
        Command::EditText(index) => {
            shown.on_overlay(|overlay, info| overlay.edit_text(info, index))
        }
        Command::ShowAnswer => {
            let is_shown = is_answer_hidden(shown);
            shown.overlay.show_answer(is_shown);
        }
        Command::ToggleButtons => {
            shown.wants_buttons = !shown.wants_buttons;
            shown.pen.is_up = false;
            run.stage.set_focus(None);
        }
        Command::Blank => shown.overlay.is_blank = true,
        Command::TogglePen => toggle_pen(shown),
        Command::TakeTool(tool) => shown.pen.tool = tool,
        Command::WipeInk => {
            let all = shown.work.ink.strokes().map(|(number, _)| number).collect();
            shown.work.add_mark(Mark::Rub(all));
        }
        Command::NameScene => shown.overlay.ask_for_scene(run.title()),
        Command::ArrangeLesson => own_lesson::arrange(shown),
        Command::EditLesson(edit) => own_lesson::edit(shown, edit),
        Command::StartOwnLesson => own_lesson::start(shown),
        Command::SaveLesson => own_lesson::save(shown),
        Command::ListEarlierWork => list_earlier_work(shown),
        Command::OpenEarlierWork(id) => {
            close_and_request(shown, FileRequest::ReadRecord(RecordUse::Open, id))
        }
        Command::AskToRemove(removal) => shown.overlay.open(StagePanel::Remove(removal)),
        Command::Remove(removal) => remove(shown, removal),
        Command::SaveWork => request(shown, FileRequest::SaveWork),
        Command::OfferToSave => shown.overlay.toggle(StagePanel::Save),
        Command::Save => save(shown, None),
        Command::SaveAs(kind) => save(shown, Some(kind)),
        Command::Record => close_and_request(shown, FileRequest::StartOrFinishVideo),
        Command::KeepParameters => request(shown, FileRequest::WriteDefaults),
        Command::FullScreen => set_full_screen(shown, true),
        Command::ToggleFullScreen => set_full_screen(shown, !shown.is_full_screen),
        Command::Close => close_innermost(shown),
        // The key itself says which way.
        Command::MoveFocus => {}
        Command::Quit => shown.effects.push(Effect::Quit),
    }
}

/// A picture is saved only once it is whole, and the window stays until then.
fn has_to_wait(shown: &Presentation, command: &Command) -> bool {
    match command {
        Command::Save | Command::SaveAs(_) => shown.is_catching_up(),
        Command::Quit => shown.is_catching_up() && !shown.waiting.is_empty(),
        _ => false,
    }
}

/// With no `kind`, it is as the window shows it.
fn save(shown: &mut Presentation, kind: Option<FileKind>) {
    if shown.overlay.open_panel() == Some(&StagePanel::Save) {
        shown.overlay.close_panel();
    }
    let run = &shown.work.run;
    // A picture would hold only the page that is shown.
    let has_pages = run.pages() > 1;
    let wanted = match kind {
        None | Some(FileKind::Pdf) if has_pages => {
            FileRequest::SavePdf(spelling::choices(run, Purpose::Resume))
        }
        None => FileRequest::SavePicture,
        Some(kind) => FileRequest::SaveAs(kind),
    };
    request(shown, wanted);
}

fn list_earlier_work(shown: &mut Presentation) {
    if matches!(shown.overlay.open_panel(), Some(StagePanel::EarlierWork(_))) {
        shown.overlay.close_panel();
    } else {
        request(shown, FileRequest::ListRecords);
    }
}

fn remove(shown: &mut Presentation, removal: Removal) {
    let change = earlier_work::forget(shown, removal);
    shown.take_up(change);
    close_and_request(shown, FileRequest::RemoveRecords(removal));
}

fn request(shown: &mut Presentation, request: FileRequest) {
    // Whoever sees to it may look at the record.
    shown.tell_keeper();
    shown.effects.push(Effect::Files(request));
}

fn close_and_request(shown: &mut Presentation, wanted: FileRequest) {
    shown.overlay.close_panel();
    request(shown, wanted);
}

fn set_full_screen(shown: &mut Presentation, on: bool) {
    shown.is_full_screen = on;
    shown.effects.push(Effect::FullScreen(on));
}

fn toggle_pen(shown: &mut Presentation) {
    let_go_of_picture(shown);
    shown.overlay.close_panel();
    shown.work.run.stage.set_focus(None);
    shown.pen.is_up = !shown.pen.is_up;
    shown.wants_buttons = false;
}

/// Ends a drag, or a stroke of the pen.
fn let_go_of_picture(shown: &mut Presentation) {
    shown.lift_pen();
    for button in std::mem::take(&mut shown.pointer.held) {
        shown.deliver(Event::MouseReleased(shown.pointer.point, button.0));
    }
}

fn close_innermost(shown: &mut Presentation) {
    if shown.overlay.close_panel() {
        return;
    }
    let run = &shown.work.run;
    let controls = run.controls();
    if let Some(dialog) = controls.dialog {
        carry_out(shown, dialog.close.command());
    } else if shown.overlay.focused(&run.stage).is_some() {
        shown.overlay.set_focus(&run.stage, None);
    } else if shown.pen.is_up {
        toggle_pen(shown);
    } else if let Some(action) = controls.escape {
        carry_out(shown, action.command());
    } else {
        set_full_screen(shown, false);
    }
}

fn reset_parameters(work: &mut Work) {
    let parameters = work.run.stage.parameters.iter();
    let defaults: Vec<Value> = parameters
        .map(|parameter| parameter.default.clone())
        .collect();
    for (index, default) in defaults.into_iter().enumerate() {
        playing::set_parameter(&mut work.run, index, default);
    }
}

fn is_answer_hidden(shown: &Presentation) -> bool {
    let has_answer = shown
        .info()
        .scene
        .is_some_and(|scene| scene.answer.is_some());
    has_answer && !shown.overlay.shows_answer()
}

fn go_back(shown: &mut Presentation) {
    if shown.overlay.shows_answer() && !shown.work.has_just_marked() {
        shown.overlay.show_answer(false);
    } else {
        go(shown, Travel::Back, |work| work.travel(Travel::Back));
    }
}

/// In a scene, Next goes through the steps, then shows the answer, and only then goes on.
fn go_on(shown: &mut Presentation) {
    let has_steps_left = shown
        .work
        .lesson
        .as_ref()
        .is_some_and(Lesson::has_steps_left);
    let is_answer_next = !has_steps_left && is_answer_hidden(shown);
    if has_steps_left || is_answer_next {
        let change = shown.work.return_to_script();
        shown.take_up(change);
    }
    if is_answer_next {
        shown.overlay.show_answer(true);
        go(shown, Travel::Forward, |_| Ok(true));
    } else {
        go(shown, Travel::Forward, Work::go_on);
    }
}

/// `journey` returns whether there was anywhere to go.
fn go(shown: &mut Presentation, travel: Travel, journey: impl FnOnce(&mut Work) -> Result<bool>) {
    let_go_of_picture(shown);
    // A remote has no other way to close an alert. Going back takes it away with what opened it.
    let run = &shown.work.run;
    let is_redoing_input = run.program.keeps_journal() && run.stage.can_redo;
    if let Some(dialog) = run.controls().dialog
        && !(travel == Travel::Back && run.stage.can_undo)
        && !is_redoing_input
    {
        carry_out(shown, dialog.close.command());
    }
    let scene_of = |work: &Work| work.lesson.as_ref().map(|lesson| lesson.now);
    let scene = scene_of(&shown.work);
    let outcome = journey(&mut shown.work);
    if scene != scene_of(&shown.work) {
        shown.overlay.begin_scene();
    }
    if scene.is_some() && matches!(outcome, Ok(false)) {
        match travel {
            Travel::Back => shown.overlay.tell("This is the first scene."),
            Travel::Forward => shown.overlay.tell("That was the last scene."),
            Travel::Redo => {}
        }
    }
    shown.take_up(outcome.map(drop));
}

/// `None` is the key, which also closes the panel.
fn share(shown: &mut Presentation, state: Option<SharedState>) {
    if state.is_none() && matches!(shown.overlay.open_panel(), Some(StagePanel::Share(_))) {
        shown.overlay.close_panel();
        return;
    }
    let run = &shown.work.run;
    let state = state.unwrap_or(SharedState::Task);
    let mut link = SharedLink {
        code: None,
        state,
        has_choice: for_pupils::has_work(&shown.work),
        reach: Reach::Nowhere,
        is_copied: true,
    };
    let Some(page) = (run.around.page_address)(run.program.about.name) else {
        if cfg!(target_family = "wasm") {
            return shown.overlay.open(StagePanel::Share(link));
        }
        return shown.overlay.tell(NO_SITE);
    };
    // The room is to have the state. The link that is copied has the lesson round it too.
    let fragment = match for_pupils::one_state(&shown.work, state) {
        Ok(fragment) => fragment,
        Err(error) => return shown.overlay.tell(error),
    };
    let copied = for_pupils::with_lesson(&shown.work, state).unwrap_or_else(|error| {
        shown
            .overlay
            .tell(format!("The link has this scene alone. {error}"));
        fragment.clone()
    });
    link.code = QrCode::of(&format!("{page}#{fragment}"));
    link.reach = if OWN_COMPUTER.iter().any(|own| page.contains(own)) {
        Reach::ThisComputer
    } else {
        Reach::Network
    };
    shown.overlay.open(StagePanel::Share(link));
    shown.effects.push(Effect::Copy(format!("{page}#{copied}")));
}

/// Each file goes to the sketch, and to whichever option can read it. A lesson names its own files.
pub fn take_files(shown: &mut Presentation, files: &[PathBuf]) {
    for file in files {
        user_files::uncover(file);
    }
    let lesson = files
        .iter()
        .find(|file| opening_files::is_lesson(&shown.work, file));
    shown.overlay.notice = None;
    match lesson {
        Some(lesson) => take_file(shown, lesson.clone()),
        None => files.iter().for_each(|file| take_file(shown, file.clone())),
    }
}

fn take_file(shown: &mut Presentation, file: PathBuf) {
    let was_heard = shown.deliver(Event::FileDropped(file.clone()));
    match opening_files::uses_of(&shown.work, &file) {
        Uses::Options(options) if options.len() == 1 => open(shown, &options[0], &file),
        Uses::Options(options) => shown.overlay.open(StagePanel::OpenAs(file, options)),
        Uses::None(_) if was_heard => user_files::accept_offer(),
        Uses::None(refusal) => shown.overlay.tell(refusal),
    }
}

fn open(shown: &mut Presentation, option: &str, file: &Path) {
    shown.overlay.close_panel();
    shown.tell_keeper();
    let change = opening_files::open(&mut shown.work, option, file);
    if change.is_ok() {
        user_files::accept_offer();
        shown.overlay.theme_problem = None;
        shown.overlay.begin_scene();
        playing::play_loop_once(&mut shown.work.run);
    }
    shown.take_up(change);
}
