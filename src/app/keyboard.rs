//! Turns keys, the clipboard and dropped files into commands.

use egui::{Event, Key, Modifiers};

use super::board::Clicks;
use super::command::{Command, Highlight, bindings};
use super::share::Clip;
use super::{App, board};
use crate::board::Digit;
use crate::formats::Format;
use crate::session::Move;

/// By the key's place as well as its meaning, since on some layouts the digits need Shift.
fn digit_of(key: Key, physical: Option<Key>) -> Option<Digit> {
    const KEYS: [Key; 9] = [
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::Num4,
        Key::Num5,
        Key::Num6,
        Key::Num7,
        Key::Num8,
        Key::Num9,
    ];
    KEYS.iter().position(|&digit| digit == key || Some(digit) == physical).map(Digit::from_index)
}

impl App {
    pub(super) fn read_input(&mut self) {
        let ctx = self.ctx.clone();
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        self.commands.extend(dropped.map(Command::OpenPath));
        let typing = ctx.text_edit_focused();
        let in_menu = egui::Popup::is_any_open(&ctx);
        let on_board =
            !in_menu && ctx.memory(|memory| memory.focused()).is_none_or(|id| id == board::id());
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Paste(text) if !typing => self.commands.push(Command::OpenText(text)),
                Event::Copy if !typing => {
                    self.commands.push(Command::Copy(Clip::Position(Format::Library)))
                }
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    // A text field keeps its keys, and a focused control keeps those that work it.
                    let taken = match key {
                        Key::S | Key::O | Key::Q if modifiers.command => false,
                        Key::Enter
                        | Key::Space
                        | Key::ArrowLeft
                        | Key::ArrowRight
                        | Key::ArrowUp
                        | Key::ArrowDown => !on_board,
                        _ => typing || in_menu,
                    };
                    if !taken {
                        self.key(key, digit_of(key, physical_key), modifiers);
                    }
                }
                _ => {}
            }
        }
    }

    fn key(&mut self, key: Key, digit: Option<Digit>, modifiers: Modifiers) {
        let step = match key {
            Key::ArrowLeft => Some((0, -1)),
            Key::ArrowRight => Some((0, 1)),
            Key::ArrowUp => Some((-1, 0)),
            Key::ArrowDown => Some((1, 0)),
            _ => None,
        };
        if let Some((rows, columns)) = step {
            self.board.move_selection(rows, columns);
            self.ctx.memory_mut(|memory| {
                memory.request_focus(board::id());
                // Or egui would also carry the focus on to whatever lies in that direction.
                memory.move_focus(egui::FocusDirection::None);
            });
            return;
        }
        if !modifiers.command
            && self
                .editor
                .as_mut()
                .is_some_and(|editor| editor.key(key, digit, &mut self.board.selected))
        {
            return;
        }
        let command = match digit {
            Some(digit) if modifiers.alt => Some(Command::ToggleHighlight(Highlight::Digit(digit))),
            Some(digit) if modifiers.command => {
                self.board.selected.map(|cell| Command::WhatRemoves(cell.with(digit)))
            }
            Some(digit) => self.board.type_digit(self.showing().clicks, digit, modifiers.shift),
            None if matches!(key, Key::Delete | Key::Backspace | Key::Num0)
                && !modifiers.command =>
            {
                let is_live = matches!(self.showing().clicks, Clicks::Play(_));
                self.board.selected.filter(|_| is_live).map(|cell| Command::Play(Move::Erase(cell)))
            }
            None => {
                let pressed = |keys: &egui::KeyboardShortcut| {
                    keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
                };
                bindings()
                    .find(|binding| pressed(&binding.keys))
                    .map(|binding| binding.command.clone())
            }
        };
        // Carried out at once, so that the next key of a quick typist meets the new position.
        if let Some(command) = command {
            self.execute(command);
        }
    }
}
