//! Turns keys, the clipboard and dropped files into input.

use egui::os::OperatingSystem;
use egui::{Context, Event, Key, Modifiers};
use engine::board::Digit;

use super::hidden_shift::HiddenShift;
use crate::app::document::loading::PuzzleSource;
use crate::app::views::{Action, BoardInput, Command, Held, board};

pub enum Input {
    Command(Command),
    /// Which action it is depends on what is offered when its turn comes.
    Key(Key, Modifiers),
}

impl Input {
    pub fn goes_on(&self) -> bool {
        matches!(
            self,
            Self::Key(Key::Enter | Key::PageDown, _)
                | Self::Command(Command::Do(Action::Confirm | Action::Apply))
        )
    }

    pub fn resolve(self, offers: impl Fn(Action) -> bool) -> Option<Command> {
        match self {
            Self::Command(Command::Do(action)) if !offers(action) => None,
            Self::Command(command) => Some(command),
            Self::Key(key, modifiers) => {
                bound_to(key, modifiers).find(|&it| offers(it)).map(Command::Do)
            }
        }
    }
}

fn bound_to(key: Key, held: Modifiers) -> impl Iterator<Item = Action> {
    // On some layouts a sign such as the full stop needs Shift, so only letters care about it.
    let is_letter = key.name().len() == 1 && key.name().chars().all(|c| c.is_ascii_alphabetic());
    let held = Modifiers { shift: held.shift && is_letter, ..held };
    let is_bound = move |action: &Action| {
        action
            .keys()
            .iter()
            .any(|keys| keys.logical_key == key && held.matches_exact(keys.modifiers))
    };
    Action::ALL.iter().copied().filter(is_bound)
}

pub(super) fn number_of(key: Key) -> Option<u8> {
    key.name().parse().ok()
}

/// What a key means. The keypad's keys look like the digit row's, so they are told apart by the
/// text that they type: with NumLock off, or with Shift, the keypad types none.
fn interpret(
    key: Key,
    physical: Option<Key>,
    held: Modifiers,
    text: Option<&str>,
) -> Option<Input> {
    let board = |input: BoardInput| Some(Input::Command(input.into()));
    let digit = |number: u8, held| {
        board(Digit::new(number).map_or(BoardInput::Blank, |it| BoardInput::Digit(it, held)))
    };
    let arrow = |rows, columns| {
        board(BoardInput::Arrow { rows, columns, extend: held.shift || held.command })
    };
    let place = physical.and_then(number_of);
    let is_plain = !held.ctrl && !held.command && !held.alt;
    let typed = if is_plain { text.and_then(|text| text.parse().ok()) } else { None };
    let is_bound = || bound_to(key, held).next().is_some();
    match (typed, place.or(number_of(key))) {
        // However the layout types a digit, with Shift or without, that places it.
        (Some(number), _) => return digit(number, Held::Nothing),
        (None, Some(0)) if is_plain && text.is_some() => return board(BoardInput::Blank),
        (None, Some(number @ 1..)) if is_plain && (held.shift || text.is_some()) => {
            return digit(number, Held::Shift);
        }
        (None, Some(5)) if is_plain => return None,
        (None, Some(number @ 1..)) if is_plain => {
            // The keypad has 1 at its bottom left, and each key points away from the 5.
            let rows = 1 - isize::from((number - 1) / 3);
            let columns = isize::from((number - 1) % 3) - 1;
            return arrow(rows, columns);
        }
        (None, Some(number @ 1..)) if held.command && !held.alt && !is_bound() => {
            return digit(number, Held::Command);
        }
        (None, Some(number @ 1..)) if held.alt && !held.ctrl && !held.command => {
            return digit(number, Held::Alt);
        }
        _ => {}
    }
    match key {
        Key::ArrowLeft => arrow(0, -1),
        Key::ArrowRight => arrow(0, 1),
        Key::ArrowUp => arrow(-1, 0),
        Key::ArrowDown => arrow(1, 0),
        _ => Some(Input::Key(key, held)),
    }
}

fn is_on_control(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused()).is_some_and(|id| id != board::id())
}

#[derive(Default)]
pub struct Keyboard {
    /// Whether a text field had the focus when the last frame ended. Esc takes it away before the
    /// next one begins, and should do no more than that.
    was_typing: bool,
    /// The same for any control but the board.
    was_on_control: bool,
    shift: HiddenShift,
}

impl Keyboard {
    pub fn end_frame(&mut self, ctx: &Context) {
        self.was_typing = ctx.text_edit_focused();
        self.was_on_control = is_on_control(ctx);
    }

    pub fn read(&mut self, ctx: &Context) -> Vec<Input> {
        let events = ctx.input(|input| input.events.clone());
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let is_typing = self.was_typing || ctx.text_edit_focused();
        let in_menu = egui::Popup::is_any_open(ctx);
        let on_board = !is_typing && !in_menu && !is_on_control(ctx);
        let open = |source| Input::Command(Command::Open(source));
        let mut input = Vec::from_iter(dropped.map(|path| open(PuzzleSource::File(path))));
        let now = ctx.input(|input| input.time);
        for (index, event) in events.iter().enumerate() {
            let is_shifted = ctx.os() == OperatingSystem::Windows && self.shift.hides(event, now);
            input.extend(match *event {
                Event::Paste(ref text) if !is_typing => {
                    Some(open(PuzzleSource::Pasted(text.clone())))
                }
                Event::PasteImage(ref image) => {
                    Some(open(PuzzleSource::PastedPicture(image.clone())))
                }
                Event::Copy if !is_typing => Some(Input::Command(Action::CopyPosition.into())),
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    // A text field keeps its keys, and a focused control keeps those that work it.
                    let is_ours = match key {
                        Key::S | Key::O | Key::Q if modifiers.command => true,
                        Key::F1 | Key::F2 | Key::F3 | Key::F4 => !in_menu,
                        Key::Enter
                        | Key::Space
                        | Key::ArrowLeft
                        | Key::ArrowRight
                        | Key::ArrowUp
                        | Key::ArrowDown => on_board,
                        Key::Escape if self.was_on_control => false,
                        _ => !is_typing && !in_menu,
                    };
                    let text = if let Some(Event::Text(text)) = events.get(index + 1) {
                        Some(&**text)
                    } else {
                        None
                    };
                    // A key that types something is on the digit row, where Shift is truly up.
                    let shift = modifiers.shift || is_shifted && text.is_none();
                    let held = Modifiers { shift, ..modifiers };
                    if is_ours { interpret(key, physical_key, held, text) } else { None }
                }
                _ => None,
            });
        }
        if input.iter().any(|it| matches!(it, Input::Command(Command::Board(_)))) && on_board {
            // Otherwise egui would also move the focus in an arrow's direction.
            ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Modifiers = Modifiers::NONE;
    const SHIFT: Modifiers = Modifiers::SHIFT;
    /// As Linux and Windows report it.
    const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

    fn on_board(
        key: Key,
        physical: Key,
        held: Modifiers,
        text: Option<&str>,
    ) -> Option<BoardInput> {
        match interpret(key, Some(physical), held, text)?.resolve(|_| true)? {
            Command::Board(input) => Some(input),
            _ => None,
        }
    }

    fn action(key: Key, physical: Key, held: Modifiers, text: Option<&str>) -> Option<Action> {
        match interpret(key, Some(physical), held, text)?.resolve(|_| true)? {
            Command::Do(action) => Some(action),
            _ => None,
        }
    }

    fn digit(value: u8, held: Held) -> Option<BoardInput> {
        Some(BoardInput::Digit(Digit::new(value).unwrap(), held))
    }

    /// What the keypad's 1 to 9 are with NumLock off or with Shift, and which way each points.
    fn keypad() -> impl Iterator<Item = (u8, Key, Key, (isize, isize))> {
        use Key::*;
        let keys = [End, ArrowDown, PageDown, ArrowLeft, Num5, ArrowRight, Home, ArrowUp, PageUp];
        let ways = [(1, -1), (1, 0), (1, 1), (0, -1), (0, 0), (0, 1), (-1, -1), (-1, 0), (-1, 1)];
        let physical = |value: u8| Key::from_name(&value.to_string()).unwrap();
        (1..).zip(keys).zip(ways).map(move |((value, key), way)| (value, key, physical(value), way))
    }

    #[test]
    fn with_num_lock_off_the_keypad_moves_and_never_places() {
        for (value, key, physical, (rows, columns)) in keypad() {
            let moved = (value != 5).then_some(BoardInput::Arrow { rows, columns, extend: false });
            assert_eq!(on_board(key, physical, NONE, None), moved);
            assert_eq!(action(key, physical, NONE, None), None);
        }
    }

    #[test]
    fn with_num_lock_on_the_keypad_places_and_with_shift_all_nine_note() {
        for (value, key, physical, _) in keypad() {
            let typed = value.to_string();
            assert_eq!(
                on_board(physical, physical, NONE, Some(&typed)),
                digit(value, Held::Nothing)
            );
            assert_eq!(on_board(key, physical, SHIFT, None), digit(value, Held::Shift));
        }
    }

    #[test]
    fn shift_with_the_keypad_notes_on_windows_though_it_is_said_to_be_let_go() {
        let ctx = Context::default();
        ctx.set_os(OperatingSystem::Windows);
        let mut keyboard = Keyboard::default();
        let mut frame = |time: f64, events: Vec<Event>| {
            ctx.begin_pass(egui::RawInput { time: Some(time), events, ..Default::default() });
            let input = keyboard.read(&ctx).pop();
            ctx.end_pass().drop_without_applying_deltas();
            if let Some(Input::Command(Command::Board(input))) = input { Some(input) } else { None }
        };
        let home = |pressed| Event::Key {
            key: Key::Home,
            physical_key: Some(Key::Num7),
            pressed,
            repeat: false,
            modifiers: NONE,
        };
        let [down, up] = [SHIFT, NONE].map(Event::ModifiersChanged);
        frame(0.0, vec![down.clone()]);
        assert_eq!(frame(1.0, vec![up.clone(), home(true)]), digit(7, Held::Shift));
        frame(1.1, vec![home(false), down]);
        frame(2.0, vec![up]);
        let moved = BoardInput::Arrow { rows: -1, columns: -1, extend: false };
        assert_eq!(frame(3.0, vec![home(true)]), Some(moved));
    }

    #[test]
    fn a_digit_typed_the_usual_way_places_on_any_layout() {
        assert_eq!(on_board(Key::Num6, Key::Num6, SHIFT, Some("6")), digit(6, Held::Nothing));
        assert_eq!(on_board(Key::Minus, Key::Num6, NONE, Some("-")), digit(6, Held::Shift));
        assert_eq!(on_board(Key::Num3, Key::Num3, SHIFT, Some("#")), digit(3, Held::Shift));
        assert_eq!(on_board(Key::Num6, Key::Num6, CTRL | SHIFT, None), digit(6, Held::Command));
        assert_eq!(on_board(Key::Quote, Key::Num4, Modifiers::ALT, Some("'")), digit(4, Held::Alt));
    }

    #[test]
    fn signs_that_need_shift_on_azerty_still_work() {
        assert_eq!(action(Key::Period, Key::Comma, SHIFT, Some(".")), Some(Action::NextBeat));
        assert_eq!(action(Key::Minus, Key::Num6, CTRL, None), Some(Action::ZoomOut));
        assert_eq!(action(Key::Num0, Key::Num0, CTRL | SHIFT, None), Some(Action::ActualSize));
        assert_eq!(action(Key::Z, Key::W, CTRL | SHIFT, None), Some(Action::Redo));
    }

    #[test]
    fn an_unbound_chord_does_nothing() {
        // Ctrl on macOS, and AltGr on Windows.
        for (held, text) in [(Modifiers::CTRL, None), (CTRL | Modifiers::ALT, None)] {
            assert_eq!(on_board(Key::Num5, Key::Num5, held, text), None);
            assert_eq!(action(Key::Num5, Key::Num5, held, text), None);
        }
    }
}
