//! The board's colours. The hues follow Okabe and Ito's set for colour-blind eyes.

use crate::board::{Digit, DigitSet};
use crate::explain::Role;

/// Red, green, blue and alpha, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub fn is_visible(self) -> bool {
        self.0[3] > 0
    }

    /// With its opacity scaled by `share`.
    pub fn faded(self, share: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * share).round() as u8])
    }

    /// The opaque colour that lies `share` of the way from `ground` to this one.
    pub fn over(self, ground: Self, share: f32) -> Self {
        let mix = |i: usize| f32::from(self.0[i]) * share + f32::from(ground.0[i]) * (1.0 - share);
        Self(std::array::from_fn(|channel| mix(channel).round() as u8))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    /// Whether it may be seen in grey, so that no hue can be relied on.
    pub(super) may_be_grey: bool,
    pub paper: Colour,
    pub cell_line: Colour,
    pub box_line: Colour,
    /// The ink of cages and other clues.
    pub(super) clue: Colour,
    pub coordinate: Colour,
    pub given: Colour,
    pub placed: Colour,
    pub candidate: Colour,
    /// The inks of what lies outside the scene. They are as faint as can still be read.
    pub faded_given: Colour,
    pub faded_placed: Colour,
    pub faded_candidate: Colour,
    pub faded_note: Colour,
    /// How much of their ink is left to the large digits, and to the candidates, that are set aside.
    pub(super) stripped_share: f32,
    pub(super) ghost_share: f32,
    pub selection: Colour,
    /// The tint of the selection's houses.
    pub shade: Colour,
    /// The tint of a cell that is filled with a highlighted digit.
    pub holder: Colour,
    /// The tint of an open cell that is picked out.
    pub highlight: Colour,
    pub on_chip: Colour,
    pub fault: Colour,
    pub link: Colour,
    pattern: Colour,
    cause: Colour,
    exception: Colour,
    assumed_true: Colour,
    assumed_false: Colour,
    gain: Colour,
    sets: [Colour; Self::SETS as usize],
    /// Chosen apart from `sets`: thinned alike, six hues would run together for colour-blind eyes.
    set_tints: [Colour; Self::SETS as usize],
}

/// Behind a highlighted candidate, by digit. All are light, to carry dark ink in either theme.
const CHIPS: [Colour; 9] = [
    Colour::hex(0xffc933),
    Colour::hex(0x72c5f7),
    Colour::hex(0xff9c7a),
    Colour::hex(0x5fd3a6),
    Colour::hex(0xc7a8ff),
    Colour::hex(0xc0d84a),
    Colour::hex(0xff9fd0),
    Colour::hex(0x63dde3),
    Colour::hex(0xcdb79a),
];

impl Palette {
    /// How many sets have a colour and a shape of their own before they repeat.
    pub const SETS: u8 = 6;

    pub const LIGHT: Self = Self {
        may_be_grey: false,
        paper: Colour::hex(0xffffff),
        cell_line: Colour::hex(0xd3d8e0),
        box_line: Colour::hex(0x465063),
        clue: Colour::hex(0x4d5668),
        coordinate: Colour::hex(0x747d8d),
        given: Colour::hex(0x171c26),
        placed: Colour::hex(0x1a45ab),
        candidate: Colour::hex(0x363e4e),
        faded_given: Colour::hex(0x8b929f),
        faded_placed: Colour::hex(0x7790c8),
        faded_candidate: Colour::hex(0x6f7684),
        faded_note: Colour::hex(0x6075a6),
        stripped_share: 0.4,
        ghost_share: 0.18,
        selection: Colour::hex(0x5b45d6),
        shade: Colour::hex(0xf0f2f7),
        holder: Colour::hex(0xd5def2),
        highlight: Colour::hex(0xfff4c2),
        on_chip: Colour::hex(0x171c26),
        fault: Colour::hex(0xcc3311),
        link: Colour::hex(0x33415c),
        pattern: Colour::hex(0x0072b2),
        cause: Colour::hex(0xcf8500),
        exception: Colour::hex(0xb0489a),
        assumed_true: Colour::hex(0x005f9e),
        assumed_false: Colour::hex(0x9a6400),
        gain: Colour::hex(0x00875f),
        sets: [
            Colour::hex(0x0e8ab3),
            Colour::hex(0x8b4702),
            Colour::hex(0x684cbc),
            Colour::hex(0x7a8c34),
            Colour::hex(0xba3e78),
            Colour::hex(0x3d434f),
        ],
        set_tints: [
            Colour::hex(0xacedff),
            Colour::hex(0xf4bb87),
            Colour::hex(0xe4bdfb),
            Colour::hex(0xdbf0ae),
            Colour::hex(0xfad4d9),
            Colour::hex(0xbec1c7),
        ],
    };

    pub const DARK: Self = Self {
        may_be_grey: false,
        paper: Colour::hex(0x1b1f28),
        cell_line: Colour::hex(0x343b49),
        box_line: Colour::hex(0x7c879c),
        clue: Colour::hex(0x9aa5ba),
        coordinate: Colour::hex(0x8b94a6),
        given: Colour::hex(0xf0f2f6),
        placed: Colour::hex(0xa3c5ff),
        candidate: Colour::hex(0xcdd3df),
        faded_given: Colour::hex(0x8d96a8),
        faded_placed: Colour::hex(0x7892c2),
        faded_candidate: Colour::hex(0x929bad),
        faded_note: Colour::hex(0x7a93c0),
        stripped_share: 0.68,
        ghost_share: 0.36,
        selection: Colour::hex(0xa99bff),
        shade: Colour::hex(0x242a36),
        holder: Colour::hex(0x2c3a58),
        highlight: Colour::hex(0x40391c),
        on_chip: Colour::hex(0x12151c),
        fault: Colour::hex(0xff7a5c),
        link: Colour::hex(0xc9d3e6),
        pattern: Colour::hex(0x56b4e9),
        cause: Colour::hex(0xf0b030),
        exception: Colour::hex(0xe08ccb),
        assumed_true: Colour::hex(0x7cc6f2),
        assumed_false: Colour::hex(0xe8bd6a),
        gain: Colour::hex(0x35d0a0),
        sets: [
            Colour::hex(0x1fc0e8),
            Colour::hex(0xc4843a),
            Colour::hex(0x9484dc),
            Colour::hex(0xaccb5c),
            Colour::hex(0xf58cad),
            Colour::hex(0xe4e7ea),
        ],
        set_tints: [
            Colour::hex(0x084453),
            Colour::hex(0x7d3f0e),
            Colour::hex(0x3d2366),
            Colour::hex(0x123a08),
            Colour::hex(0x691d33),
            Colour::hex(0x4e5054),
        ],
    };

    /// For paper. It keeps the hues for a colour printer, and sets their lightness apart for one
    /// that has only black.
    pub const PRINT: Self = Self {
        may_be_grey: true,
        cell_line: Colour::hex(0xa0a0a0),
        box_line: Colour::hex(0x404040),
        clue: Colour::hex(0x202020),
        coordinate: Colour::hex(0x505050),
        given: Colour::hex(0x000000),
        candidate: Colour::hex(0x000000),
        faded_given: Colour::hex(0x8a8a8a),
        faded_candidate: Colour::hex(0x6a6a6a),
        fault: Colour::hex(0xd8481c),
        link: Colour::hex(0x000000),
        pattern: Colour::hex(0x003a70),
        cause: Colour::hex(0xc07c00),
        exception: Colour::hex(0x9c3c88),
        assumed_true: Colour::hex(0x003a70),
        assumed_false: Colour::hex(0x6b4500),
        gain: Colour::hex(0x005c40),
        sets: [
            Colour::hex(0x00294d),
            Colour::hex(0xc07018),
            Colour::hex(0x5f43b0),
            Colour::hex(0x84983c),
            Colour::hex(0x781c48),
            Colour::hex(0x6a707c),
        ],
        ..Self::LIGHT
    };

    /// The ground of a cell that the player has coloured.
    pub fn set_tint(&self, number: u8) -> Colour {
        self.set_tints[usize::from(number % Self::SETS)]
    }

    /// The ground of one of the `highlighted` digits. A lone one is always yellow, like its cells.
    pub fn chip(&self, digit: Digit, highlighted: DigitSet) -> Colour {
        CHIPS[if highlighted.has_several() { digit.index() } else { 0 }]
    }

    pub fn role(&self, role: Role) -> Colour {
        match role {
            Role::Pattern => self.pattern,
            Role::Cause => self.cause,
            Role::Offered | Role::Chosen => self.selection,
            Role::Unreached => self.fault,
            Role::Spare => self.faded_candidate,
            Role::Exception | Role::Target | Role::Doubtful => self.exception,
            Role::AssumedTrue | Role::OneIsTrue => self.assumed_true,
            Role::AssumedFalse => self.assumed_false,
            Role::Placed => self.gain,
            Role::Removed => self.fault,
            Role::Set(number)
            | Role::RemovedFromSet(number)
            | Role::InCase { case: number, .. } => self.sets[usize::from(number % Self::SETS)],
        }
    }
}
