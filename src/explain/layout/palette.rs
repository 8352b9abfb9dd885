//! The board's colours. The hues follow Okabe and Ito's set for colour-blind eyes.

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
    pub paper: Colour,
    pub cell_line: Colour,
    pub box_line: Colour,
    pub coordinate: Colour,
    pub given: Colour,
    pub placed: Colour,
    pub candidate: Colour,
    pub selection: Colour,
    pub highlight: Colour,
    pub fault: Colour,
    pub link: Colour,
    pattern: Colour,
    cause: Colour,
    exception: Colour,
    assumed_true: Colour,
    assumed_false: Colour,
    gain: Colour,
    sets: [Colour; Self::SETS as usize],
}

impl Palette {
    /// How many sets have a colour and a shape of their own before they repeat.
    pub const SETS: u8 = 4;

    pub const LIGHT: Self = Self {
        paper: Colour::hex(0xffffff),
        cell_line: Colour::hex(0xd3d8e0),
        box_line: Colour::hex(0x465063),
        coordinate: Colour::hex(0x747d8d),
        given: Colour::hex(0x171c26),
        placed: Colour::hex(0x2457c5),
        candidate: Colour::hex(0x4c5566),
        selection: Colour::hex(0x5b45d6),
        highlight: Colour::hex(0xfdf3c0),
        fault: Colour::hex(0xcc3311),
        link: Colour::hex(0x33415c),
        pattern: Colour::hex(0x0072b2),
        cause: Colour::hex(0xcf8500),
        exception: Colour::hex(0xb0489a),
        assumed_true: Colour::hex(0x005f9e),
        assumed_false: Colour::hex(0x9a6400),
        gain: Colour::hex(0x00875f),
        sets: [
            Colour::hex(0x0e8ea8),
            Colour::hex(0x8a5430),
            Colour::hex(0x8656c9),
            Colour::hex(0x66821c),
        ],
    };

    pub const DARK: Self = Self {
        paper: Colour::hex(0x1b1f28),
        cell_line: Colour::hex(0x343b49),
        box_line: Colour::hex(0x7c879c),
        coordinate: Colour::hex(0x8b94a6),
        given: Colour::hex(0xf0f2f6),
        placed: Colour::hex(0x8ab4ff),
        candidate: Colour::hex(0xb0b8c8),
        selection: Colour::hex(0xa99bff),
        highlight: Colour::hex(0x423d22),
        fault: Colour::hex(0xff7a5c),
        link: Colour::hex(0xc9d3e6),
        pattern: Colour::hex(0x56b4e9),
        cause: Colour::hex(0xf0b030),
        exception: Colour::hex(0xe08ccb),
        assumed_true: Colour::hex(0x7cc6f2),
        assumed_false: Colour::hex(0xe8bd6a),
        gain: Colour::hex(0x35d0a0),
        sets: [
            Colour::hex(0x45c8e0),
            Colour::hex(0xd9a98a),
            Colour::hex(0xb898f5),
            Colour::hex(0xaccb5c),
        ],
    };

    pub fn role(&self, role: Role) -> Colour {
        match role {
            Role::Pattern => self.pattern,
            Role::Cause => self.cause,
            Role::Exception => self.exception,
            Role::AssumedTrue => self.assumed_true,
            Role::AssumedFalse => self.assumed_false,
            Role::Placed => self.gain,
            Role::Removed => self.fault,
            Role::Set(number) => self.sets[usize::from(number % Self::SETS)],
        }
    }
}
