//! Everything that has a button, a menu item or a key. Its label, icon and keys are stated here
//! alone, and whether it is available is stated by whoever carries it out.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::app::widgets::Icon;

const PLAIN: Modifiers = Modifiers::NONE;
/// Ctrl, or Cmd on macOS.
const COMMAND: Modifiers = Modifiers::COMMAND;
const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const SHIFT: Modifiers = Modifiers::SHIFT;

/// What this system calls the key that shortcuts are held with.
pub fn command_key(ctx: &egui::Context) -> String {
    egui::ModifierNames::NAMES.format(&COMMAND, ctx.os().is_mac())
}

/// The headings of the list of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionGroup {
    Everywhere,
    Files,
    Play,
    Explore,
    Learn,
    Picture,
    OwnArgument,
    Timeline,
}

macro_rules! actions {
    ($($group:ident { $($name:ident $label:literal $($icon:ident)? [$($held:ident $key:ident),*];)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($($name,)*)* }

        impl Action {
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            pub fn label(self) -> &'static str {
                match self { $($(Self::$name => $label,)*)* }
            }

            pub fn icon(self) -> Option<Icon> {
                match self { $($(Self::$name => None$(.or(Some(Icon::$icon)))?,)*)* }
            }

            /// Two actions may share a key if no screen offers both.
            pub fn keys(self) -> &'static [KeyboardShortcut] {
                match self {
                    $($(Self::$name => const { &[$(KeyboardShortcut::new($held, Key::$key)),*] },)*)*
                }
            }

            pub fn group(self) -> ActionGroup {
                match self { $($(Self::$name => ActionGroup::$group,)*)* }
            }
        }
    };
}

actions! {
    Everywhere {
        ShowStart "Start page" Home [COMMAND W];
        ShowPlay "Play" Grid [PLAIN F2];
        ShowExplore "Explore" Lens [PLAIN F3];
        ShowLearn "Learn" Book [PLAIN F4, COMMAND L];
        GoOn "Go on with the course" [COMMAND T];
        Present "Present to a class" [PLAIN F5];
        Hint "Hint" Bulb [PLAIN H];
        Reveal "Show me" [PLAIN S];
        Confirm "Do what the main button says" [PLAIN Enter];
        Apply "Apply without reading to the end" [COMMAND Enter];
        Dismiss "Close, or go back" [PLAIN Escape];
        NextBeat "Next sentence" [PLAIN Period];
        PreviousBeat "Previous sentence" [PLAIN Comma];
        OpenInnerProof "Open its proof" [PLAIN I];
        FillSingles "Fill in the singles" Singles [PLAIN G];
        ClearBasics "Clear the basics" Basics [SHIFT G];
        Erase "Erase" Eraser [PLAIN Delete, PLAIN Backspace];
        Undo "Undo" Undo [COMMAND Z];
        Redo "Redo" Redo [COMMAND Y, COMMAND_SHIFT Z];
        ZoomIn "Zoom in" [COMMAND Plus, COMMAND Equals];
        ZoomOut "Zoom out" [COMMAND Minus];
        ActualSize "Actual size" [COMMAND Num0];
        ShowSettings "Settings…" Sliders [COMMAND Comma];
        ChooseTechniques "Choose techniques…" [];
        ShowLab "Generator lab…" [];
        SaveLabResults "Save as CSV…" [];
        FocusMenus "Go to the menus" [PLAIN F10];
        ShowGuide "User guide" [];
        ShowKeys "Keys and mouse" [PLAIN F1];
        ShowAbout "About Sudoku Lens" [];
    }
    Files {
        NewPuzzle "New puzzle…" [COMMAND G];
        TypePuzzle "Type a puzzle" Keyboard [COMMAND N];
        EditGivens "Edit the givens" [COMMAND E];
        SkipCell "Skip a cell while typing" Forward [PLAIN Space, PLAIN Period];
        MakeGroup "Make the chosen cells a cage, box or region" [PLAIN Space];
        Open "Open…" Folder [COMMAND O];
        Paste "Paste a puzzle or a picture" Clipboard [COMMAND V];
        CopyPosition "Copy the position" [COMMAND C];
        Save "Save" [COMMAND S];
        SaveAs "Save as…" [COMMAND_SHIFT S];
        Export "Export…" [COMMAND_SHIFT E];
        MakeWorksheet "Make a worksheet…" [COMMAND P];
        NextInFile "Next puzzle of the file" Forward [COMMAND PageDown];
        PreviousInFile "Previous puzzle of the file" Back [COMMAND PageUp];
        Quit "Quit" [COMMAND Q];
    }
    Play {
        NextMode "Digits, notes or colours" [PLAIN Space, PLAIN C];
        ToggleDigitFirst "Cell first or digit first" [PLAIN D];
        ToggleCandidates "Show or hide the candidates" Dots [PLAIN F];
        ToggleCombinations "Show or hide a cage’s combinations" [PLAIN K];
        CheckWork "Check my work" Tick [PLAIN M];
        WhyWrong "Why is it wrong?" [PLAIN W];
        Pause "Pause" Pause [PLAIN P];
        ToggleTimer "Show or hide the timer" [PLAIN T];
        Restart "Restart" Restart [];
        Review "Review my game" Lens [PLAIN R];
        ClearColours "Clear all colours" [];
    }
    Explore {
        NextPattern "Next pattern" [PLAIN N];
        PreviousPattern "Previous pattern" [PLAIN P];
        SearchDeeper "Search deeper" [PLAIN D];
        WatchScanner "Watch the scanner find it" Lens [PLAIN V];
        Why "Why is this cell so?" [PLAIN W];
        Ask "All about this cell" [PLAIN A];
        WhereWrong "Where did I go wrong?" [PLAIN M];
        ShowBackdoors "Mark the backdoors" [PLAIN K];
        HighlightPairs "Highlight two-candidate cells" [PLAIN B];
        TogglePencil "Pencil" Pen [PLAIN C];
    }
    Learn {
        TakePlacement "Take the placement" [];
        ShowProgress "My progress" [];
        BackToGame "Back to my game" Back [];
        MixDrills "Mixed drills" [];
        MarkCell "Mark the cell in a drill" [PLAIN Space];
        OpenInExplore "Open this board in Explore" Lens [PLAIN E];
    }
    Picture {
        AcceptCell "The cell is right as it was read" Tick [PLAIN N];
        ToggleGiven "A given, or the player’s digit" [PLAIN Space];
        MakeAllGiven "All are givens" [];
        PlaceCorners "Move the corners" Corners [PLAIN C];
        NextCorner "Next corner" [PLAIN Space];
        TraceRules "Trace the rules" [PLAIN T];
        NextGrid "Next grid of the picture" Forward [PLAIN PageDown];
        PreviousGrid "Previous grid of the picture" Back [PLAIN PageUp];
    }
    OwnArgument {
        Argue "Make your own argument" Link [];
        DrawChain "Draw a chain" [PLAIN L];
        MarkPattern "Mark a pattern" [PLAIN F];
        PasteChain "Paste a chain" [PLAIN E];
        ShowStrongLinks "Show the strong links" [PLAIN T];
        ShowWaysOn "Show where the chain could go" [PLAIN X];
        NextKindOfFact "Mark a cell, row, column or box" [PLAIN Space];
        StartOver "Start over" [];
    }
    Timeline {
        First "First position" First [PLAIN Home];
        Back "Back one move" Back [PLAIN PageUp];
        Replay "Replay" Play [PLAIN Space];
        Forward "Forward one move" Forward [PLAIN PageDown];
        Last "Last position" Last [PLAIN End];
        Solve "Solve from here" Wand [COMMAND R];
        SolveShortest "Find the shortest path" Wand [];
        StopSolving "Stop solving" [];
    }
}

impl Action {
    /// Its first key as this platform writes it, or nothing.
    pub fn written_key(self, ctx: &egui::Context) -> String {
        let written = self.keys().first().map(|keys| ctx.format_shortcut(keys));
        let names =
            [("+Comma", "+,"), ("Period", "Period (.)"), ("Comma", "Comma (,)"), ("Escape", "Esc")];
        names.iter().fold(written.unwrap_or_default(), |text, (from, to)| text.replace(from, to))
    }
}
